import type { Conversion } from '../domain/conversion';

export abstract class ConversionStore {
  abstract findFor(purchaseIds: readonly string[]): Promise<Conversion[]>;
  /** Adds the new ones, and notes the withdrawal of the others. */
  abstract save(conversions: readonly Conversion[]): Promise<void>;
  /** Those to be retried by `instant`, oldest first. They are put off until `retryAt`. */
  abstract takeDue(instant: Date, retryAt: Date, limit: number): Promise<Conversion[]>;
  /** It skips any that has been withdrawn since it was read, because billing has yet to hear of that. */
  abstract markBilled(conversions: readonly Conversion[]): Promise<void>;
}
