import type { Id } from '@adtill/kernel';
import type { CashMovement } from '../domain/allocation';
import type { Due } from '../domain/invoice';
import type { Settlement } from '../domain/settlement';

export abstract class SettlementStore {
  abstract settlementOf(advertiserId: Id): Promise<Settlement>;
  /** Its payments, and all that took cash back or restored it, oldest first. */
  abstract cashMovementsOf(advertiserId: Id): Promise<CashMovement[]>;
  abstract saveDues(advertiserId: Id, dues: ReadonlyMap<Id, Due>): Promise<void>;
}
