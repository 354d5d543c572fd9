import { Clock, Outbox, UnavailableError, type Id } from '@adtill/kernel';
import { Transactional, type Span } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { AccountStore } from '../../../ledger/application/account.store';
import { FundsReview } from '../../../ledger/application/funds-review';
import { ChargeSessionLoader } from '../../application/charge-session-loader';
import { ChargeStore, LookUpNeeded } from '../../application/charge.store';
import { isRejected, type EventResult, type ExistingCharge } from '../../domain/charge';
import type { Sender } from '../../domain/charge-session';
import type { AdvertiserEvents } from '../../domain/grouped-events';
import { HeldAnswers } from './held-answers';

export interface SentEvents extends AdvertiserEvents {
  readonly sender: Sender;
  /** Of the use case that sent them. */
  readonly span: Span | undefined;
}

/** Each group's results, or null if somebody else held its account. */
export type Answers = (EventResult[] | null)[];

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
    private readonly heldAnswers: HeldAnswers,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  /** `waitFor` names the only lock that the batch waits for, which it does before it holds any other. */
  async run(groups: readonly SentEvents[], waitFor?: Id): Promise<Answers> {
    if (this.clock.now().getTime() < this.checkDuplicatesUntilMs)
      return this.charge(groups, waitFor, true);
    try {
      return await this.charge(groups, waitFor, false);
    } catch (error) {
      if (!(error instanceof LookUpNeeded)) throw error;
      this.startCheckingDuplicates();
      return this.charge(groups, waitFor, true);
    }
  }

  /**
   * After a lost COMMIT, the repeat finds its own events as duplicates. The lanes already limit how
   * many batches wait for a lock.
   */
  @Transactional({ idempotent: true, takesTurns: false })
  private async charge(
    groups: readonly SentEvents[],
    waitFor: Id | undefined,
    lookUp: boolean,
  ): Promise<Answers> {
    if (waitFor) await this.waitForLock(waitFor).catch(unlessContention);
    const accounts = await this.accounts.lockSkippingBusy([
      ...new Set(groups.map(({ advertiserId }) => advertiserId)),
    ]);
    const locked = new Set(accounts.map(({ id }) => id));
    const ours = groups.filter(({ advertiserId }) => locked.has(advertiserId));
    const earlier = lookUp ? await this.lookUp(ours) : [];
    const sessions = await this.sessions.open(accounts, ours, earlier);
    const answers = groups.map(({ advertiserId, events, sender }) => {
      const session = sessions.get(advertiserId);
      return session ? events.map((event) => session.charge(event, sender)) : null;
    });
    // A rejected event is not written, so the index cannot say whether it was a duplicate.
    if (!lookUp && answers.some((results) => results?.some(isRejected))) throw new LookUpNeeded();
    const chargeResults = [...sessions.values()].map((session) => session.close());
    const saved = this.charges.save(chargeResults);
    this.heldAnswers.release();
    await saved;
    await this.outbox.record(chargeResults.flatMap(({ alerts }) => alerts));
    for (const { account, hasStoppedCampaign } of chargeResults)
      if (hasStoppedCampaign) await this.funds.afterCampaignsChanged(account, this.clock.now());
    return answers;
  }

  /** In a savepoint, so that the batch can go on without this account if the wait times out. */
  @Transactional()
  private async waitForLock(advertiserId: Id): Promise<void> {
    await this.accounts.lockSoon(advertiserId);
  }

  private async lookUp(groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]> {
    const finding = this.charges.findExisting(groups);
    this.heldAnswers.release();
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
