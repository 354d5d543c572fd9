import type { Day } from '@adtill/kernel';

export abstract class BooksLockStore {
  abstract read(): Promise<Day | null>;
  /** Also keeps others from changing it, or opening an account, until the transaction ends. */
  abstract readForChange(): Promise<Day | null>;
  /** Copies it to every account, and so waits for the postings that are under way. */
  abstract save(lockedThrough: Day | null): Promise<void>;

  /** The same for the first day of the books. Call `readForChange` first. */
  abstract saveStart(startsOn: Day | null): Promise<void>;
}
