import type { Id } from '@adtill/kernel';
import type { Charge } from '../../domain/charging/charge';
import type { Takings } from '../../domain/charging/till';

export interface EventIds {
  readonly advertiserId: Id;
  readonly events: readonly { readonly id: string }[];
}

/** Charges that last only as long as the transaction, kept outside memory. */
export interface ScratchCharges {
  find(ids: readonly EventIds[]): Promise<Charge[]>;
  add(charges: readonly Charge[]): Promise<void>;
}

export abstract class ChargeStore {
  abstract find(ids: readonly EventIds[]): Promise<Charge[]>;
  abstract save(takings: readonly Takings[]): Promise<void>;
  abstract openScratch(): Promise<ScratchCharges>;
}
