import type { Id, Money, Month } from '@adtill/kernel';
import { timeProblemOf, type AdEvent } from './ad-event';
import type { AbsorbReason, Outcome } from './outcome';

/** An event as it is kept. */
export interface Charge {
  readonly advertiserId: Id;
  readonly event: AdEvent;
  readonly outcome: Outcome;
  /** The part of what was billed that promotional credit paid. */
  readonly promo: Money;
  /** The month whose invoice has it: its own or, if that was closed, the first open one. */
  readonly billingMonth: Month;
  readonly recordedAt: Date;
  /** Of its `EventBucket`. */
  readonly bucketStart: Date;
  /** Null if nothing was billed. */
  readonly postingNumber: number | null;
}

/** As much of a charge as it takes to answer its event again. */
export interface ExistingCharge {
  readonly advertiserId: Id;
  readonly event: AdEvent;
  readonly outcome: Pick<Outcome, 'billed' | 'absorbed' | 'reason'>;
}

export interface Accepted {
  readonly status: 'recorded' | 'duplicate';
  readonly id: string;
  readonly currency: string;
  readonly billed: Money;
  readonly absorbed: Money;
  readonly reason: AbsorbReason | null;
}

/** Nothing was stored. The reason is an `AbsorbReason` only if the sender asked to refuse that. */
export interface Rejected {
  readonly status: 'rejected';
  readonly id: string | null;
  readonly reason:
    'invalid' | 'unknown_campaign' | 'id_conflict' | 'before_start' | 'too_old' | AbsorbReason;
  readonly detail: string;
}

export type EventResult = Accepted | Rejected;

/** An event that is rejected on its way in keeps its place, so that results stay in the order sent. */
export type IncomingEvent = AdEvent | Rejected;

export function isRejected(event: IncomingEvent | EventResult): event is Rejected {
  return 'status' in event && event.status === 'rejected';
}

export function rejectImpossibleTimes(
  events: readonly IncomingEvent[],
  now: Date,
): IncomingEvent[] {
  return events.map((event) => {
    const problem = isRejected(event) ? null : timeProblemOf(event, now);
    return problem === null ? event : rejected(event.id, 'invalid', problem);
  });
}

export function rejected(id: string | null, reason: Rejected['reason'], detail: string): Rejected {
  return { status: 'rejected', id, reason, detail };
}

export function unknownCampaign({ id }: AdEvent): Rejected {
  return rejected(id, 'unknown_campaign', 'campaign_id names no campaign');
}
