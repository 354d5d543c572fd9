import { Calendar, mayPassMidnight, toDecimal } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { AllowanceChanges } from '../../serving.port';
import { ChangeFeed, type ChangedIds } from './change-feed';

type Cursor = [position: string, atMs: number];

export class GetAllowanceChanges extends Query<AllowanceChanges> {
  constructor(readonly input: { readonly cursor: string | null; readonly at: Date }) {
    super();
  }
}

@QueryHandler(GetAllowanceChanges)
export class GetAllowanceChangesHandler implements IQueryHandler<GetAllowanceChanges> {
  constructor(
    private readonly feed: ChangeFeed,
    private readonly accounts: AccountStore,
  ) {}

  async execute({ input: { cursor, at } }: GetAllowanceChanges): Promise<AllowanceChanges> {
    const [before, beforeMs] = cursor === null ? [null, 0] : (JSON.parse(cursor) as Cursor);
    const { position, changed } = await this.feed.since(before);
    const { advertiserIds, campaignIds } = changed
      ? await this.withNewDays(changed, new Date(beforeMs), at)
      : await this.feed.listLive(null);
    const accounts = advertiserIds.length > 0 ? await this.accounts.findAll(advertiserIds) : [];
    return {
      cursor: JSON.stringify([position, at.getTime()] satisfies Cursor),
      isEverything: changed === null,
      campaignIds,
      funds: accounts.map((account) => ({
        advertiserId: account.id,
        amount: toDecimal(account.available(at)),
      })),
    };
  }

  /** Daily budgets, start and end dates and promotional credit all change at midnight, with no write. */
  private async withNewDays(changed: ChangedIds, from: Date, to: Date): Promise<ChangedIds> {
    if (!mayPassMidnight(from, to)) return changed;
    const zones = (await this.feed.timeZones()).filter(
      (zone) => Calendar.of(zone).dayOf(from) !== Calendar.of(zone).dayOf(to),
    );
    const { advertiserIds, campaignIds } = await this.feed.listLive(zones);
    return {
      advertiserIds: changed.advertiserIds.concat(advertiserIds),
      campaignIds: changed.campaignIds.concat(campaignIds),
    };
  }
}
