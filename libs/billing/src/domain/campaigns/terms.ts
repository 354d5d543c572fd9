import { required, type Day, type Money } from '@adtill/kernel';

export type PricingModel = 'cpm' | 'cpc' | 'cpa';

/** What catalog decided about a campaign. Catalog has checked it; billing takes it whole. */
export interface Terms {
  readonly status: 'active' | 'paused' | 'archived';
  readonly suspended: boolean;
  readonly name: string;
  readonly rate: Money;
  readonly budgetTotal: Money | null;
  readonly budgetDaily: Money | null;
  readonly startsOn: Day;
  readonly endsOn: Day | null;
  readonly pacing: 'asap' | 'even';
  readonly landingUrl: string | null;
  readonly purchaseOrder: string | null;
  readonly externalId: string | null;
}

export interface Revision {
  /** Counts from 1 within the campaign. */
  readonly number: number;
  readonly effectiveAt: Date;
  readonly terms: Terms;
  /** When the advertiser's suspension began, if it was suspended under this revision. */
  readonly advertiserSuspendedAt: Date | null;
}

/** The first revision reaches back before the campaign's creation, but a suspension only to its start. */
export function isSuspended({ terms, advertiserSuspendedAt }: Revision, at: Date): boolean {
  return terms.suspended || (advertiserSuspendedAt !== null && at >= advertiserSuspendedAt);
}

/** A campaign's present revision, and those earlier ones that the work at hand needs. */
export class TermsHistory {
  private readonly oldestFirst: readonly Revision[];

  constructor(
    readonly present: Revision,
    earlier: readonly Revision[] = [],
  ) {
    this.oldestFirst = [...earlier.toSorted((a, b) => a.number - b.number), present];
  }

  inForceAt(instant: Date): Revision {
    const ms = instant.getTime();
    const revision = this.oldestFirst.findLast(
      ({ number, effectiveAt }) => number === 1 || effectiveAt.getTime() <= ms,
    );
    return required(revision, 'the revision in force to be loaded');
  }

  numbered(number: number): Revision {
    const revision = this.oldestFirst.findLast((each) => each.number === number);
    return required(revision, 'the revision that served a link to be loaded');
  }

  /** The first terms reach back to a start that was later moved earlier, so history can be loaded. */
  startOf({ number, terms }: Revision): Day {
    const presentStart = this.present.terms.startsOn;
    return number === 1 && presentStart < terms.startsOn ? presentStart : terms.startsOn;
  }
}
