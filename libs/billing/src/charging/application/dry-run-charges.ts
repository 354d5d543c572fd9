import { required, Transactor } from '@adtill/kernel';
import { currentAuthor } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { EventResult } from '../domain/charge';
import type { Sender } from '../domain/charge-session';
import { DailyTotals } from '../domain/totals';
import type { ChargeEventsInput } from './charge-events';
import { ChargeSessionLoader } from './charge-session-loader';
import { ChargeStore, type ScratchCharges } from './charge.store';
import { EventSorter, type AdvertiserEvents } from './event-sorter';

export type DryRunFeed = (
  charge: (input: ChargeEventsInput) => Promise<EventResult[]>,
) => Promise<void>;

/** A dry run of any number of batches, each of which sees those before it. It takes no lock. */
export class DryRunCharges extends Command<void> {
  constructor(readonly input: DryRunFeed) {
    super();
  }
}

@CommandHandler(DryRunCharges)
export class DryRunChargesHandler implements ICommandHandler<DryRunCharges> {
  constructor(
    private readonly sorter: EventSorter,
    private readonly sessions: ChargeSessionLoader,
    private readonly accounts: AccountStore,
    private readonly charges: ChargeStore,
    private readonly transactor: Transactor,
  ) {}

  execute({ input }: DryRunCharges): Promise<void> {
    return this.transactor.run(
      async () => {
        const { actor } = currentAuthor();
        const scratch = await this.charges.openScratch();
        const spent = new DailyTotals({ byItem: false });
        await input(({ events, refuse }) =>
          this.sorter.deliver(events, (groups) =>
            this.dryRun(groups, { actor, refuse }, scratch, spent),
          ),
        );
      },
      { dryRun: true },
    );
  }

  private async dryRun(
    groups: readonly AdvertiserEvents[],
    sender: Sender,
    scratch: ScratchCharges,
    spent: DailyTotals,
  ): Promise<EventResult[][]> {
    const accounts = await this.accounts.findAll(groups.map(({ advertiserId }) => advertiserId));
    const seen = [
      ...(await this.charges.findExisting(groups)),
      ...(await scratch.findExisting(groups)),
    ];
    const sessions = await this.sessions.open(accounts, groups, seen);
    for (const total of spent.list) sessions.get(total.advertiserId)?.assume(total);
    const results = groups.map(({ advertiserId, events }) => {
      const session = required(sessions.get(advertiserId), 'a campaign’s account');
      return events.map((event) => session.charge(event, sender));
    });
    const charges = [...sessions.values()].flatMap((session) => session.close().charges);
    for (const charge of charges) spent.add(charge);
    await scratch.add(charges);
    return results;
  }
}
