import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText, SEARCH_TEXT } from '../search-text';

export class AddBillingSearchText1798761600191 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE buyers ADD ${SEARCH_TEXT};

    CREATE TABLE invoice_search_texts (
      advertiser_id uuid,
      document_id uuid REFERENCES invoices,
      document_kind text NOT NULL,
      ${SEARCH_TEXT},
      PRIMARY KEY (advertiser_id, document_id)
    );
    INSERT INTO invoice_search_texts SELECT advertiser_id, id, kind FROM invoices;
  `;

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    await fillSearchText(runner, 'buyers', `legal_name`);
    await fillSearchText(
      runner,
      'invoice_search_texts',
      `(SELECT number FROM invoices WHERE id = document_id),
       (SELECT buyer ->> 'legalName' FROM invoices WHERE id = document_id)`,
    );
  }
}
