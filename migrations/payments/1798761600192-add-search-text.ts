import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText, SEARCH_TEXT } from '../search-text';

export class AddPaymentsSearchText1798761600192 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE bank_lines ADD ${SEARCH_TEXT};
  `;

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    await fillSearchText(runner, 'bank_lines', `counterparty, text`);
  }
}
