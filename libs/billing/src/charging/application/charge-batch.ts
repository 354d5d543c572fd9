import { Clock, Outbox, Retryer, Transactor, UnavailableError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AccountStore } from '../../ledger/application/account.store';
import { FundsReview } from '../../ledger/application/funds-review';
import type { EventResult, ExistingCharge } from '../domain/charge';
import type { Sender } from '../domain/charge-session';
import { ChargeSessionLoader } from './charge-session-loader';
import { ChargeStore, LookUpNeeded } from './charge.store';
import type { AdvertiserEvents } from './event-sorter';

export interface SentEvents extends AdvertiserEvents {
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
const CHECK_DUPLICATES_MS = 1_000;

/**
 * The transaction that many requests share: lock, load, decide in memory, write. While senders
 * repeat nothing it skips looking ids up; if one is known after all, the unique index refuses the
 * write, and the whole transaction runs again with the look-up.
 */
@Injectable()
export class ChargeBatch {
  private checkDuplicatesUntilMs = 0;

  constructor(
    private readonly accounts: AccountStore,
    private readonly sessions: ChargeSessionLoader,
    private readonly charges: ChargeStore,
    private readonly funds: FundsReview,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async run(groups: readonly SentEvents[], options: BatchOptions): Promise<Answers> {
    if (this.clock.now().getTime() < this.checkDuplicatesUntilMs)
      return this.transact(groups, options, true);
    try {
      return await this.transact(groups, options, false);
    } catch (error) {
      if (!(error instanceof LookUpNeeded)) throw error;
      this.startCheckingDuplicates();
      return this.transact(groups, options, true);
    }
  }

  private transact(
    groups: readonly SentEvents[],
    options: BatchOptions,
    lookUp: boolean,
  ): Promise<Answers> {
    // After a lost COMMIT, the repeat finds its own events as duplicates.
    return this.retryer.run(() => this.transactor.run(() => this.charge(groups, options, lookUp)), {
      idempotent: true,
    });
  }

  private async charge(
    groups: readonly SentEvents[],
    { waitFor, whileWaiting }: BatchOptions,
    lookUp: boolean,
  ): Promise<Answers> {
    if (waitFor)
      await this.transactor.nested(() => this.accounts.lockSoon(waitFor)).catch(unlessContention);
    const accounts = await this.accounts.lockSkippingBusy([
      ...new Set(groups.map(({ advertiserId }) => advertiserId)),
    ]);
    const locked = new Set(accounts.map(({ id }) => id));
    const ours = groups.filter(({ advertiserId }) => locked.has(advertiserId));
    const earlier = lookUp ? await this.lookUp(ours, whileWaiting) : [];
    const sessions = await this.sessions.open(accounts, ours, earlier);
    const answers = groups.map(({ advertiserId, events, sender }) => {
      const session = sessions.get(advertiserId);
      return session ? events.map((event) => session.charge(event, sender)) : null;
    });
    // A rejected event is not written, so the index cannot say whether it was a duplicate.
    if (
      !lookUp &&
      answers.some((results) => results?.some(({ status }) => status === 'rejected'))
    ) {
      throw new LookUpNeeded();
    }
    const chargeResults = [...sessions.values()].map((session) => session.close());
    const saved = this.charges.save(chargeResults);
    whileWaiting();
    await saved;
    await this.outbox.record(chargeResults.flatMap(({ alerts }) => alerts));
    for (const { account, hasStoppedCampaign } of chargeResults)
      if (hasStoppedCampaign) await this.funds.afterCampaignsChanged(account, this.clock.now());
    return answers;
  }

  private async lookUp(
    groups: readonly AdvertiserEvents[],
    whileWaiting: () => void,
  ): Promise<ExistingCharge[]> {
    const finding = this.charges.findExisting(groups);
    whileWaiting();
    const earlier = await finding;
    if (earlier.length > 0) this.startCheckingDuplicates();
    return earlier;
  }

  private startCheckingDuplicates(): void {
    this.checkDuplicatesUntilMs = this.clock.now().getTime() + CHECK_DUPLICATES_MS;
  }
}

function unlessContention(error: unknown): void {
  if (!(error instanceof UnavailableError && error.code === 'contention')) throw error;
}
