import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { TopUpUsage } from '../domain/auto-top-up';
import type { Mode } from '../domain/card';
import type { CardPayment, CardPaymentStatus } from '../domain/card-payment';

export interface CardPaymentFilter {
  readonly advertiserId: Id | null;
  readonly status: CardPaymentStatus | null;
  readonly hasProblem: boolean | null;
}

export abstract class CardPaymentStore {
  /** Does nothing if the payment or its intent is known. */
  abstract addIfNew(payment: CardPayment): Promise<void>;
  abstract save(payment: CardPayment): Promise<void>;
  abstract lock(advertiserId: Id, id: Id): Promise<CardPayment>;
  abstract find(id: Id): Promise<CardPayment | null>;
  abstract findByIntent(intentId: string): Promise<CardPayment | null>;
  abstract list(filter: CardPaymentFilter, page: PageRequest<Id>): Promise<Page<CardPayment>>;
  abstract countWithProblem(): Promise<number>;
  abstract findPendingCheckouts(advertiserId: Id, mode: Mode, since: Date): Promise<CardPayment[]>;
  abstract hasLivePayments(): Promise<boolean>;

  /** Locks those whose check is due, the longest due first, and skips any that are locked. */
  abstract lockDue(mode: Mode, now: Date, limit: number): Promise<CardPayment[]>;
  /** Counts a notice, and has the payment checked at that time. */
  abstract noteNotice(payment: CardPayment, checkAt: Date): Promise<void>;
  abstract noteNoticeForAllPaid(mode: Mode, checkAt: Date): Promise<void>;

  /** Whether a charge is under way, or money may have moved that is not in the books yet. */
  abstract hasUnsettled(advertiserId: Id, mode: Mode): Promise<boolean>;
  abstract topUpUsage(advertiserId: Id, since: { month: Date; day: Date }): Promise<TopUpUsage>;
}
