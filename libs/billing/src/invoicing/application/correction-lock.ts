import type { Id } from '@adtill/kernel';

/**
 * An advertiser's second lock, for credits that take too long to work out under the account's. Whatever
 * closes a month or corrects an invoice takes it. A charge does not, because it never joins a closed month.
 * It is held until the transaction ends.
 */
export abstract class CorrectionLock {
  /** Call it first in the transaction, before the account is locked. */
  abstract waitFor(advertiserId: Id): Promise<void>;
  /**
   * For the holder of the account's lock, which must not wait: that would stop charging. It refuses with
   * `contention`, so the transaction is repeated after a pause.
   */
  abstract takeOrRefuse(advertiserId: Id): Promise<void>;
}
