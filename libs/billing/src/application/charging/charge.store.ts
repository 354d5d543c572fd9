import type { Id } from '@adtill/kernel';
import type { Charge, Precedent } from '../../domain/charging/charge';
import type { Takings } from '../../domain/charging/till';
import type { Parcel } from './event-sorter';

/** Charges that last only as long as the transaction, kept outside memory. */
export interface ScratchCharges {
  findPrecedents(parcels: readonly Parcel[]): Promise<Precedent[]>;
  add(charges: readonly Charge[]): Promise<void>;
}

/** Events were judged as if they were all new, and one of them may not be. */
export class LookUpNeeded extends Error {}

export abstract class ChargeStore {
  abstract find(advertiserId: Id, eventId: string): Promise<Charge | null>;
  abstract findPrecedents(parcels: readonly Parcel[]): Promise<Precedent[]>;
  /** Throws `LookUpNeeded` if an event's id is taken. */
  abstract save(takings: readonly Takings[]): Promise<void>;
  abstract openScratch(): Promise<ScratchCharges>;
}
