import { optional, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { containing, Database, seek } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In, IsNull, Not, type FindOptionsWhere } from 'typeorm';
import {
  AdvertiserStore,
  type AdvertiserFilter,
} from '../application/advertisers/advertiser.store';
import type { Advertiser } from '../domain/advertiser';
import { advertisers, toAdvertiser, toAdvertiserRow, type AdvertiserRow } from './advertiser.table';
import { rethrowAsConflict } from './conflicts';

@Injectable()
export class PgAdvertiserStore implements AdvertiserStore {
  private readonly advertisers = this.db.repository(advertisers);

  constructor(private readonly db: Database) {}

  async add(advertiser: Advertiser): Promise<void> {
    await this.advertisers.insert(toAdvertiserRow(advertiser)).catch(rethrowAsConflict);
  }

  async findAll(ids: readonly Id[]): Promise<Advertiser[]> {
    return (await this.advertisers.findBy({ id: In(ids) })).map(toAdvertiser);
  }

  async findByExternalId(externalIds: readonly string[]): Promise<Advertiser[]> {
    return (await this.advertisers.findBy({ external_id: In(externalIds) })).map(toAdvertiser);
  }

  holdAll(ids: readonly Id[], externalIds: readonly string[] = []): Promise<Advertiser[]> {
    return this.lock([{ id: In(ids) }, { external_id: In(externalIds) }], 'for_key_share');
  }

  lockItemsOf(ids: readonly Id[], externalIds: readonly string[] = []): Promise<Advertiser[]> {
    return this.lock([{ id: In(ids) }, { external_id: In(externalIds) }], 'for_no_key_update');
  }

  lockAll(ids: readonly Id[]): Promise<Advertiser[]> {
    return this.lock([{ id: In(ids) }], 'pessimistic_write');
  }

  lockByExternalId(externalIds: readonly string[]): Promise<Advertiser[]> {
    return this.lock([{ external_id: In(externalIds) }], 'pessimistic_write');
  }

  async list(
    { ids, isSuspended, externalId, search, legallyNamed }: AdvertiserFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Advertiser>> {
    const filter = {
      id: optional(ids, In),
      suspended_at: optional(isSuspended, (is) => (is ? Not(IsNull()) : IsNull())),
      external_id: externalId,
      search_text: optional(search, (text) => containing(text, legallyNamed)),
    };
    const found = await this.advertisers.find(seek<AdvertiserRow>('id', page, filter));
    return pageOf(found.map(toAdvertiser), page.limit, (advertiser) => advertiser.id);
  }

  countSuspended(ids: readonly Id[] | null): Promise<number> {
    return this.advertisers.countBy({ ...(ids && { id: In(ids) }), suspended_at: Not(IsNull()) });
  }

  async save(advertiser: Advertiser): Promise<void> {
    await this.advertisers
      .update({ id: advertiser.id }, toAdvertiserRow(advertiser))
      .catch(rethrowAsConflict);
  }

  async remove(id: Id): Promise<void> {
    await this.advertisers.delete({ id }).catch(rethrowAsConflict);
  }

  private async lock(
    where: FindOptionsWhere<AdvertiserRow>[],
    mode: 'for_key_share' | 'for_no_key_update' | 'pessimistic_write',
  ): Promise<Advertiser[]> {
    const lock = { mode };
    return (await this.advertisers.find({ where, order: { id: 'asc' }, lock })).map(toAdvertiser);
  }
}
