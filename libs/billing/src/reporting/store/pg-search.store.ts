import type { Id } from '@adtill/kernel';
import {
  allOf,
  bestMatchFirst,
  Database,
  matching,
  packText,
  sql,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { readableEvents } from '../../charging/store/event.table';
import type { InvoiceKind } from '../../invoicing/domain/invoice';
import { invoiceSearchTexts } from '../../invoicing/store/invoice-search-text.table';
import { invoices } from '../../invoicing/store/invoice.table';
import { buyers } from '../../ledger/store/account.table';
import type { LegalName, Match, TextSearch } from '../../search.port';
import { SearchStore } from '../application/search.store';
import { equalIfGiven } from './conditions';

@Injectable()
export class PgSearchStore implements SearchStore {
  constructor(private readonly db: Database) {}

  legalNames({ text, advertiserId }: TextSearch): Promise<LegalName[]> {
    return this.db.query<LegalName>(sql`
      SELECT advertiser_id AS "advertiserId", legal_name AS "legalName" FROM ${buyers}
      WHERE legal_name IS NOT NULL AND ${matching(text)} AND ${of(advertiserId)}`);
  }

  documents(
    kind: InvoiceKind,
    { text, advertiserId }: TextSearch,
    limit: number,
  ): Promise<Match[]> {
    return this.db.query<Match>(sql`
      SELECT document_id AS id, advertiser_id AS "advertiserId",
        (SELECT number FROM ${invoices} WHERE id = document_id) AS name,
        (SELECT name FROM ${buyers} WHERE advertiser_id = s.advertiser_id) AS "advertiserName"
      FROM ${invoiceSearchTexts} s
      WHERE document_kind = ${kind} AND ${matching(text, sql`document_id`)} AND ${of(advertiserId)}
      ORDER BY ${bestMatchFirst(text)}, document_id DESC LIMIT ${limit}`);
  }

  /** The events' key starts with the advertiser, so it is probed once for each. */
  events(ids: readonly string[], advertiserId: Id | null, limit: number): Promise<Match[]> {
    const wanted = sql`${ids.map(packText)}::bytea[]`;
    return this.db.query<Match>(sql`
      WITH found AS MATERIALIZED (
        SELECT advertiser_id, packed_id, id FROM ${readableEvents} e
        WHERE advertiser_id = ANY(ARRAY(SELECT advertiser_id FROM ${buyers} WHERE ${of(advertiserId)})) AND packed_id = ANY(${wanted}))
      SELECT id, id AS name, advertiser_id AS "advertiserId", name AS "advertiserName"
      FROM found JOIN ${buyers} USING (advertiser_id)
      ORDER BY array_position(${wanted}, packed_id), advertiser_id DESC LIMIT ${limit}`);
  }
}

function of(advertiserId: Id | null): Sql {
  return allOf(equalIfGiven(sql`advertiser_id`, advertiserId));
}
