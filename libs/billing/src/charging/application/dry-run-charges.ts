import { Clock, required } from '@adtill/kernel';
import { currentAuthor } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { AccountStore } from '../../ledger/application/account.store';
import { rejectImpossibleTimes, type EventResult } from '../domain/charge';
import { campaignIdsOf, GroupedEvents } from '../domain/grouped-events';
import { DailyTotals, type DailyTotal } from '../domain/totals';
import type { ChargeEventsInput } from './charge-events';
import { ChargeSessionLoader } from './charge-session-loader';
import { ChargeStore } from './charge.store';

export interface DryRunInput extends ChargeEventsInput {
  /** What the dry run's earlier batches would have spent. */
  readonly spent: readonly DailyTotal[];
}

export interface DryRunResult {
  readonly results: EventResult[];
  /** With this batch included, to pass to the next. */
  readonly spent: readonly DailyTotal[];
}

/**
 * Says what `ChargeEvents` would answer, and takes no lock. Send all batches of a dry run in one
 * transaction: their ids may not fit in memory, so the database keeps them until it ends.
 */
export class DryRunCharges extends Command<DryRunResult> {
  constructor(readonly input: DryRunInput) {
    super();
  }
}

@CommandHandler(DryRunCharges)
export class DryRunChargesHandler implements ICommandHandler<DryRunCharges> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly accounts: AccountStore,
    private readonly charges: ChargeStore,
    private readonly sessions: ChargeSessionLoader,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: DryRunCharges): Promise<DryRunResult> {
    const events = rejectImpossibleTimes(input.events, this.clock.now());
    const grouped = new GroupedEvents(events, await this.campaigns.ownersOf(campaignIdsOf(events)));
    const { groups } = grouped;
    const seen = [
      ...(await this.charges.findExisting(groups)),
      ...(await this.charges.findTemporary(groups)),
    ];
    // Only now, so that an event which was archived meanwhile is looked for among the archived.
    const accounts = await this.accounts.findAll(groups.map(({ advertiserId }) => advertiserId));
    const sessions = await this.sessions.open(accounts, groups, seen);
    for (const total of input.spent) sessions.get(total.advertiserId)?.assume(total);

    const sender = { actor: currentAuthor().actor, refuse: input.refuse };
    const answers = groups.map(({ advertiserId, events }) => {
      const session = required(sessions.get(advertiserId), 'a campaign’s account');
      return events.map((event) => session.charge(event, sender));
    });

    const charges = [...sessions.values()].flatMap((session) => session.close().charges);
    await this.charges.saveTemporary(charges);
    const spent = new DailyTotals({ byItem: false }, input.spent);
    for (const charge of charges) spent.add(charge);
    return { results: grouped.resultsInOrder(answers), spent: spent.list };
  }
}
