import { required, type Day, type Money } from '@adtill/kernel';
import { BudgetRanges, type Budgets } from './budgets';

/** What catalog decided about a campaign. Catalog has checked it; billing takes it whole. */
export interface Terms extends Budgets {
  readonly status: 'active' | 'paused' | 'archived';
  readonly suspended: boolean;
  readonly name: string;
  readonly rate: Money;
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
  /** For a change by the advertiser: the earlier revision under which ads may still be going out. */
  readonly graceRevision: number | null;
  /** If the advertiser has moved the start later, the start from before that. */
  readonly earliestStart: Day | null;
}

/** The time is compared because revision 1 also judges events from before the suspension began. */
export function isSuspended({ terms, advertiserSuspendedAt }: Revision, at: Date): boolean {
  return terms.suspended || (advertiserSuspendedAt !== null && at >= advertiserSuspendedAt);
}

/** A campaign's present revision, and those earlier ones that the work at hand needs. */
export class TermsHistory {
  private readonly oldestFirst: readonly Revision[];
  private ranges: BudgetRanges | undefined;

  /**
   * `skipped` stands for the revisions that were not loaded: the highest budgets in each gap, by
   * the number of the gap's first revision.
   */
  constructor(
    readonly present: Revision,
    earlier: readonly Revision[] = [],
    private readonly skipped?: ReadonlyMap<number, Budgets>,
  ) {
    this.oldestFirst = [...earlier.toSorted((a, b) => a.number - b.number), present];
  }

  inForceAt(instant: Date): Revision {
    const ms = instant.getTime();
    const place = this.lastPlaceOf(
      ({ number, effectiveAt }) => number === 1 || effectiveAt.getTime() <= ms,
    );
    return required(this.oldestFirst[place], 'the revision in force to be loaded');
  }

  numbered(number: number): Revision {
    const revision = this.oldestFirst[this.placeOf(number)];
    return required(
      revision?.number === number ? revision : null,
      'the revision that served a link to be loaded',
    );
  }

  /** The highest budgets of two revisions and all between them. */
  highestBudgets(one: Revision, other: Revision): Budgets {
    if (one === other) return one.terms;
    // Each revision takes two places: its own, and one for those skipped after it.
    this.ranges ??= new BudgetRanges(
      this.oldestFirst.flatMap(({ number, terms }) => [
        terms,
        this.skipped?.get(number + 1) ?? terms,
      ]),
    );
    const [a, b] = [this.placeOf(one.number), this.placeOf(other.number)];
    return this.ranges.highest(2 * Math.min(a, b), 2 * Math.max(a, b));
  }

  /**
   * If the start was later moved earlier, revision 1 starts then too, so that old events can be
   * imported.
   */
  startOf({ number, terms }: Revision): Day {
    const presentStart = this.present.earliestStart ?? this.present.terms.startsOn;
    return number === 1 && presentStart < terms.startsOn ? presentStart : terms.startsOn;
  }

  private placeOf(number: number): number {
    return this.lastPlaceOf((each) => each.number <= number);
  }

  /** Binary search for the last revision of which `holds` is true; -1 if there is none. */
  private lastPlaceOf(holds: (revision: Revision) => boolean): number {
    let low = -1;
    let high = this.oldestFirst.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      const revision = this.oldestFirst[middle];
      if (revision && holds(revision)) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
