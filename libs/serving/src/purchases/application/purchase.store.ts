import type { AttributableClick } from '../domain/attribution';
import type { Purchase } from '../domain/purchase';
import type { PurchaseReturn } from '../domain/purchase-return';

export abstract class PurchaseStore {
  /** Stores those whose id is new, and gives their ids. No id may be given twice. */
  abstract addNew(purchases: readonly Purchase[]): Promise<string[]>;
  abstract find(ids: readonly string[]): Promise<Purchase[]>;
  /** The orders that these clicks' visitors have placed since. */
  abstract findAfter(clicks: readonly AttributableClick[]): Promise<Purchase[]>;
  /** Every change to an order's conversions and returns takes this lock first. */
  abstract lock(ids: readonly string[]): Promise<void>;
  /** Gives how many orders lost their visitor's hash. */
  abstract forgetVisitorsBefore(instant: Date, limit: number): Promise<number>;
  abstract addReturn(purchaseReturn: PurchaseReturn): Promise<void>;
  abstract findReturns(purchaseIds: readonly string[]): Promise<PurchaseReturn[]>;
}
