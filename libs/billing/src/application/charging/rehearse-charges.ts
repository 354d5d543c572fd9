import { required, Transactor } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EventResult } from '../../domain/charging/charge';
import type { Sender } from '../../domain/charging/till';
import { DailyTotals } from '../../domain/charging/totals';
import { AccountStore } from '../accounts/account.store';
import type { ChargeEventsInput } from './charge-events';
import { ChargeStore, type ScratchCharges } from './charge.store';
import { EventSorter, type Parcel } from './event-sorter';
import { Tills } from './tills';

export type Rehearsal = (
  charge: (input: ChargeEventsInput) => Promise<EventResult[]>,
) => Promise<void>;

/** A dry run of any number of batches, each of which sees those before it. It takes no lock. */
export class RehearseCharges extends Command<void> {
  constructor(readonly input: Rehearsal) {
    super();
  }
}

@CommandHandler(RehearseCharges)
export class RehearseChargesHandler implements ICommandHandler<RehearseCharges> {
  constructor(
    private readonly sorter: EventSorter,
    private readonly tills: Tills,
    private readonly accounts: AccountStore,
    private readonly charges: ChargeStore,
    private readonly transactor: Transactor,
  ) {}

  execute({ input }: RehearseCharges): Promise<void> {
    return this.transactor.run(
      async () => {
        const scratch = await this.charges.openScratch();
        const spent = new DailyTotals({ byItem: false });
        await input(({ events, ...sender }) =>
          this.sorter.deliver(events, (parcels) => this.rehearse(parcels, sender, scratch, spent)),
        );
      },
      { dryRun: true },
    );
  }

  private async rehearse(
    parcels: readonly Parcel[],
    sender: Sender,
    scratch: ScratchCharges,
    spent: DailyTotals,
  ): Promise<EventResult[][]> {
    const accounts = await this.accounts.findAll(parcels.map(({ advertiserId }) => advertiserId));
    const seen = [
      ...(await this.charges.findPrecedents(parcels)),
      ...(await scratch.findPrecedents(parcels)),
    ];
    const tills = await this.tills.open(accounts, parcels, seen);
    for (const total of spent.list) tills.get(total.advertiserId)?.assume(total);
    const results = parcels.map(({ advertiserId, events }) => {
      const till = required(tills.get(advertiserId), 'a campaign’s account');
      return events.map((event) => till.charge(event, sender));
    });
    const charges = [...tills.values()].flatMap((till) => till.close().charges);
    for (const charge of charges) spent.add(charge);
    await scratch.add(charges);
    return results;
  }
}
