import type { TextSearch } from '@adtill/billing';
import type { Id } from '@adtill/kernel';
import { bestMatchFirst, Database, matching, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { SearchStore, type CatalogMatch } from '../application/search/search.store';
import { advertisers } from './advertiser.table';
import { campaigns } from './campaign.table';

@Injectable()
export class PgSearchStore implements SearchStore {
  constructor(private readonly db: Database) {}

  advertisers(
    { text, advertiserId }: TextSearch,
    orIds: readonly Id[],
    limit: number,
  ): Promise<CatalogMatch[]> {
    return this.db.query<CatalogMatch>(sql`
      SELECT id, name, id AS "advertiserId", name AS "advertiserName", external_id AS "externalId"
      FROM ${advertisers}
      WHERE (${matching(text, sql`id`)} OR id = ANY(${orIds}::uuid[]))
        ${advertiserId ? sql`AND id = ${advertiserId}` : sql``}
      ORDER BY ${bestMatchFirst(text)}, id DESC LIMIT ${limit}`);
  }

  campaigns({ text, advertiserId }: TextSearch, limit: number): Promise<CatalogMatch[]> {
    return this.db.query<CatalogMatch>(sql`
      SELECT id, name, advertiser_id AS "advertiserId", external_id AS "externalId",
        (SELECT name FROM ${advertisers} WHERE id = c.advertiser_id) AS "advertiserName"
      FROM ${campaigns} c
      WHERE ${matching(text, sql`id`)} ${advertiserId ? sql`AND advertiser_id = ${advertiserId}` : sql``}
      ORDER BY ${bestMatchFirst(text)}, status = 'archived', id DESC LIMIT ${limit}`);
  }
}
