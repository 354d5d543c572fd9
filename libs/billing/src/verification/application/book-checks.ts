import type { Difference } from '@adtill/kernel';

export abstract class BookChecks {
  /** The first few differences that each check finds; none if the books agree. */
  abstract findDifferences(): Promise<Difference[]>;
}
