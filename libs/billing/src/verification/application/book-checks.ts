import type { Day } from '@adtill/kernel';
import type { Verification } from '../../billing.port';

export abstract class BookChecks {
  /** `since` is the first day of a month, or null for all history. */
  abstract run(since: Day | null): Promise<Verification>;
}
