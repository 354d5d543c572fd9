import { Clock, entryOf, groupBy, indexBy, required, type Day, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CampaignStore, type CampaignNeed } from '../../campaigns/application/campaign.store';
import type { Account } from '../../ledger/domain/account';
import type { ExistingCharge } from '../domain/charge';
import { ChargeSession } from '../domain/charge-session';
import type { AdvertiserEvents } from '../domain/grouped-events';
import { ArchivedIdStore, type EventKey } from './archived-id.store';

const NO_IDS: ReadonlySet<string> = new Set();

/** Loads all that judging a batch will need, so that judging itself never waits. */
@Injectable()
export class ChargeSessionLoader {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly archivedIds: ArchivedIdStore,
    private readonly clock: Clock,
  ) {}

  /** A session for each account. `seen` are the earlier charges whose ids the events use. */
  async open(
    accounts: readonly Account[],
    groups: readonly AdvertiserEvents[],
    seen: readonly ExistingCharge[],
  ): Promise<Map<Id, ChargeSession>> {
    const accountsById = indexBy(accounts, ({ id }) => id);
    const needs = needsOf(groups, accountsById);
    const campaigns = groupBy(await this.campaigns.load(needs), advertiserOf);
    const earlier = groupBy(seen, advertiserOf);
    const archived = await this.findArchived(groups, accountsById);
    const now = this.clock.now();
    return new Map(
      accounts.map((account) => [
        account.id,
        new ChargeSession(
          account,
          campaigns.get(account.id) ?? [],
          earlier.get(account.id) ?? [],
          archived.get(account.id) ?? NO_IDS,
          now,
        ),
      ]),
    );
  }

  /** The events' unique index knows no archived id, so these are looked up for every batch. */
  private async findArchived(
    groups: readonly AdvertiserEvents[],
    accounts: ReadonlyMap<Id, Account>,
  ): Promise<Map<Id, Set<string>>> {
    const keys: EventKey[] = [];
    for (const { advertiserId, events } of groups) {
      if (!accounts.get(advertiserId)?.state.archivedThrough) continue;
      for (const { id } of events) keys.push({ advertiserId, id });
    }
    const archived = new Map<Id, Set<string>>();
    for (const { advertiserId, id } of await this.archivedIds.findAll(keys))
      entryOf(archived, advertiserId, () => new Set<string>()).add(id);
    return archived;
  }
}

function advertiserOf({ advertiserId }: { advertiserId: Id }): Id {
  return advertiserId;
}

function needsOf(
  groups: readonly AdvertiserEvents[],
  accounts: ReadonlyMap<Id, Account>,
): CampaignNeed[] {
  const needs = new Map<Id, { id: Id; days: Set<Day>; instants: Date[]; revisions: number[] }>();
  for (const { advertiserId, events } of groups) {
    const { calendar } = required(accounts.get(advertiserId), 'an advertiser’s account');
    for (const { campaignId: id, occurredAt, servedAt, servedByRevision } of events) {
      const need = entryOf(needs, id, () => ({
        id,
        days: new Set<Day>(),
        instants: [],
        revisions: [],
      }));
      need.days.add(calendar.dayOf(occurredAt));
      need.instants.push(occurredAt);
      if (servedByRevision) need.revisions.push(servedByRevision);
      else if (servedAt) need.instants.push(servedAt);
    }
  }
  return [...needs.values()];
}
