import type { PostingRange } from '../domain/summing-steps';

/** The kept sums of postings and invoices. Reports add what is not summed yet. */
export abstract class SumsStore {
  abstract findUnsummedPostings(): Promise<PostingRange[]>;
  /** False if another transaction is summing. The two methods below need this lock. */
  abstract tryLock(): Promise<boolean>;
  /** Passes over the postings that have been summed since the ranges were found. */
  abstract addPostings(ranges: readonly PostingRange[]): Promise<void>;
  /** Returns how many it added. */
  abstract addInvoices(limit: number): Promise<number>;
}
