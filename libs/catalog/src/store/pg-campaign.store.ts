import { optional, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { containing, Database, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In, MoreThanOrEqual, Not, type FindManyOptions, type FindOptionsWhere } from 'typeorm';
import { CampaignStore, type CampaignFilter } from '../application/campaigns/campaign.store';
import type { Campaign, Transition } from '../domain/campaign';
import { advertisers } from './advertiser.table';
import { campaigns, toCampaign, toCampaignRow, type CampaignRow } from './campaign.table';
import { rethrowAsConflict } from './conflicts';

@Injectable()
export class PgCampaignStore extends CampaignStore {
  private readonly campaigns = this.db.repository(campaigns);

  constructor(private readonly db: Database) {
    super();
  }

  async add(campaign: Campaign): Promise<void> {
    await this.campaigns.insert(toCampaignRow(campaign)).catch(rethrowAsConflict);
  }

  async find(id: Id): Promise<Campaign | null> {
    return optional(await this.campaigns.findOneBy({ id }), toCampaign);
  }

  lockAll(ids: readonly Id[]): Promise<Campaign[]> {
    return this.lock({ id: In(ids) });
  }

  lockByExternalId(externalIds: readonly string[]): Promise<Campaign[]> {
    return this.lock({ external_id: In(externalIds) });
  }

  async list(filter: CampaignFilter, page: PageRequest<Id>): Promise<Page<Campaign>> {
    const found = await this.campaigns.find(matching(filter, page));
    return pageOf(found.map(toCampaign), page.limit, ({ id }) => id);
  }

  async listIds(filter: CampaignFilter, page: PageRequest<Id>): Promise<Page<Id>> {
    // Raw rows, because making thousands of entities takes longer than the query.
    const rows = await this.campaigns
      .createQueryBuilder('c')
      .setFindOptions(matching(filter, page))
      .select('c.id', 'id')
      .getRawMany<{ id: Id }>();
    return pageOf(
      rows.map(({ id }) => id),
      page.limit,
      (id) => id,
    );
  }

  async countWithAllItems(advertiserId: Id): Promise<number> {
    await this.db.query(
      sql`SELECT FROM ${advertisers} WHERE id = ${advertiserId} FOR NO KEY UPDATE`,
    );
    return this.campaigns.countBy({
      advertiser_id: advertiserId,
      all_items: true,
      status: Not('archived'),
    });
  }

  async save(campaign: Campaign): Promise<void> {
    await this.campaigns
      .update({ id: campaign.id }, toCampaignRow(campaign))
      .catch(rethrowAsConflict);
  }

  async changeStatus(id: Id, { from, to }: Transition, now: Date): Promise<Campaign | null> {
    const [row] = await this.db.query<CampaignRow>(sql`
      UPDATE ${campaigns} SET status = ${to}, version = version + 1, updated_at = ${now}
      WHERE id = ${id} AND status = ANY(${from}) RETURNING *`);
    return optional(row, toCampaign);
  }

  async remove(id: Id): Promise<void> {
    await this.campaigns.delete({ id });
  }

  private async lock(where: FindOptionsWhere<CampaignRow>): Promise<Campaign[]> {
    const lock = { mode: 'pessimistic_write' } as const;
    return (await this.campaigns.find({ where, order: { id: 'asc' }, lock })).map(toCampaign);
  }
}

function matching(filter: CampaignFilter, page: PageRequest<Id>): FindManyOptions<CampaignRow> {
  return seek<CampaignRow>('id', page, {
    id: optional(filter.ids, In),
    advertiser_id: filter.advertiserId,
    status: filter.status ?? (filter.withoutArchived ? Not('archived') : null),
    external_id: filter.externalId,
    updated_at: optional(filter.updatedSince, MoreThanOrEqual),
    search_text: optional(filter.search, containing),
  });
}
