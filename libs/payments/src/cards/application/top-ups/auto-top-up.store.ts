import type { Id } from '@adtill/kernel';
import type { AutoTopUp } from '../../domain/auto-top-up';

export abstract class AutoTopUpStore {
  abstract find(advertiserId: Id): Promise<AutoTopUp | null>;
  /** Those that are not stopped, in id order. */
  abstract listActive(after: Id | null, limit: number): Promise<AutoTopUp[]>;
  abstract put(topUp: AutoTopUp): Promise<void>;
  abstract remove(advertiserId: Id): Promise<void>;
}
