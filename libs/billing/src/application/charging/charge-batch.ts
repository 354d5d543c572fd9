import { Clock, Outbox, Retryer, Transactor, UnavailableError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { EventResult, Precedent } from '../../domain/charging/charge';
import type { Sender } from '../../domain/charging/till';
import { AccountStore } from '../accounts/account.store';
import { FundsReview } from '../accounts/funds-review';
import { ChargeStore, LookUpNeeded } from './charge.store';
import type { Parcel } from './event-sorter';
import { Tills } from './tills';

export interface SentParcel extends Parcel {
  readonly sender: Sender;
}

export interface BatchOptions {
  /** The only lock that the batch waits for, and it does so before it holds any other. */
  readonly waitFor: Id | undefined;
  /** Called when the database has been handed a long piece of work. */
  readonly whileWaiting: () => void;
}

/** Each parcel's results, or null if somebody else held its account. */
type Answers = (EventResult[] | null)[];

/** After a repeated id, batches look ids up for this long, so at most one a second guesses wrong. */
const WARY_MS = 1_000;

/**
 * The transaction that many requests share: lock, load, decide in memory, write. While senders
 * repeat nothing it skips looking ids up; if one is known after all, the unique index refuses the
 * write, and the whole transaction runs again with the look-up.
 */
@Injectable()
export class ChargeBatch {
  private waryUntilMs = 0;

  constructor(
    private readonly accounts: AccountStore,
    private readonly tills: Tills,
    private readonly charges: ChargeStore,
    private readonly funds: FundsReview,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async run(parcels: readonly SentParcel[], options: BatchOptions): Promise<Answers> {
    if (this.clock.now().getTime() < this.waryUntilMs) return this.transact(parcels, options, true);
    try {
      return await this.transact(parcels, options, false);
    } catch (error) {
      if (!(error instanceof LookUpNeeded)) throw error;
      this.becomeWary();
      return this.transact(parcels, options, true);
    }
  }

  private transact(
    parcels: readonly SentParcel[],
    options: BatchOptions,
    lookUp: boolean,
  ): Promise<Answers> {
    // After a lost COMMIT, the repeat finds its own events as duplicates.
    return this.retryer.run(
      () => this.transactor.run(() => this.charge(parcels, options, lookUp)),
      { idempotent: true },
    );
  }

  private async charge(
    parcels: readonly SentParcel[],
    { waitFor, whileWaiting }: BatchOptions,
    lookUp: boolean,
  ): Promise<Answers> {
    if (waitFor)
      await this.transactor.nested(() => this.accounts.lockSoon(waitFor)).catch(unlessContention);
    const accounts = await this.accounts.lockFree([
      ...new Set(parcels.map(({ advertiserId }) => advertiserId)),
    ]);
    const locked = new Set(accounts.map(({ id }) => id));
    const ours = parcels.filter(({ advertiserId }) => locked.has(advertiserId));
    const earlier = lookUp ? await this.lookUp(ours, whileWaiting) : [];
    const tills = await this.tills.open(accounts, ours, earlier);
    const answers = parcels.map(({ advertiserId, events, sender }) => {
      const till = tills.get(advertiserId);
      return till ? events.map((event) => till.charge(event, sender)) : null;
    });
    // A rejected event is not written, so the index cannot say whether it was a duplicate.
    if (
      !lookUp &&
      answers.some((results) => results?.some(({ status }) => status === 'rejected'))
    ) {
      throw new LookUpNeeded();
    }
    const takings = [...tills.values()].map((till) => till.close());
    const saved = this.charges.save(takings);
    whileWaiting();
    await saved;
    await this.outbox.record(takings.flatMap(({ crossings }) => crossings));
    for (const { account, hasStoppedCampaign } of takings)
      if (hasStoppedCampaign) await this.funds.afterCampaignsChanged(account, this.clock.now());
    return answers;
  }

  private async lookUp(parcels: readonly Parcel[], whileWaiting: () => void): Promise<Precedent[]> {
    const finding = this.charges.findPrecedents(parcels);
    whileWaiting();
    const earlier = await finding;
    if (earlier.length > 0) this.becomeWary();
    return earlier;
  }

  private becomeWary(): void {
    this.waryUntilMs = this.clock.now().getTime() + WARY_MS;
  }
}

function unlessContention(error: unknown): void {
  if (!(error instanceof UnavailableError && error.code === 'contention')) throw error;
}
