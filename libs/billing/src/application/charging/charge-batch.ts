import { Retryer, Transactor, UnavailableError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { EventResult } from '../../domain/charging/charge';
import type { Sender } from '../../domain/charging/till';
import { AccountStore } from '../accounts/account.store';
import { ChargeStore } from './charge.store';
import type { Parcel } from './event-sorter';
import { Tills } from './tills';

export interface SentParcel extends Parcel {
  readonly sender: Sender;
}

/** The transaction that many requests share: lock, look up, decide in memory, write. */
@Injectable()
export class ChargeBatch {
  constructor(
    private readonly accounts: AccountStore,
    private readonly tills: Tills,
    private readonly charges: ChargeStore,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
  ) {}

  /**
   * Gives each parcel's results, or null if somebody else held its account. It waits for no lock
   * but that of `waitFor`, and for that one before it holds any other.
   */
  run(parcels: readonly SentParcel[], waitFor?: Id): Promise<(EventResult[] | null)[]> {
    // After a lost COMMIT, the repeat finds its own events as duplicates.
    return this.retryer.run(() => this.transactor.run(() => this.charge(parcels, waitFor)), {
      idempotent: true,
    });
  }

  private async charge(
    parcels: readonly SentParcel[],
    waitFor?: Id,
  ): Promise<(EventResult[] | null)[]> {
    if (waitFor)
      await this.transactor.nested(() => this.accounts.lockSoon(waitFor)).catch(unlessContention);
    const accounts = await this.accounts.lockFree([
      ...new Set(parcels.map(({ advertiserId }) => advertiserId)),
    ]);
    const tills = await this.tills.open(accounts, parcels);
    const results = parcels.map(({ advertiserId, events, sender }) => {
      const till = tills.get(advertiserId);
      return till ? events.map((event) => till.charge(event, sender)) : null;
    });
    await this.charges.save([...tills.values()].map((till) => till.close()));
    return results;
  }
}

function unlessContention(error: unknown): void {
  if (!(error instanceof UnavailableError && error.code === 'contention')) throw error;
}
