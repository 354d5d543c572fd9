import type { DeliveryState, Id } from '@adtill/kernel';

/** Null does not filter. */
export interface CandidateScope {
  readonly advertiserId: Id | null;
  readonly campaignIds: readonly Id[] | null;
}

/** Spares the domain the campaigns that are plainly in some other state. */
export abstract class DeliveryCandidates {
  /** Every campaign that is in one of the states, and some that are not. */
  abstract find(states: readonly DeliveryState[], scope: CandidateScope, now: Date): Promise<Id[]>;
}
