import { Clock, type Caller, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';

const CALLS_A_MINUTE = 30;

/** Keeps one advertiser's callers from using up the rate limit at Stripe, which all advertisers share. */
@Injectable()
export class StripeCallLimit {
  private readonly calls = new Map<Id, number>();
  private minute = 0;

  constructor(private readonly clock: Clock) {}

  /** Counts a call on this instance, and says whether it may be made. The operator's always may. */
  take({ advertiserId }: Caller): boolean {
    if (advertiserId === null) return true;
    const minute = Math.floor(this.clock.now().getTime() / 60_000);
    if (minute !== this.minute) this.calls.clear();
    this.minute = minute;
    const calls = (this.calls.get(advertiserId) ?? 0) + 1;
    this.calls.set(advertiserId, calls);
    return calls <= CALLS_A_MINUTE;
  }
}
