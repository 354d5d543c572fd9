import type { Id } from '@adtill/kernel';
import type { Charge, ExistingCharge } from '../domain/charge';
import type { ChargeResult } from '../domain/charge-session';
import type { AdvertiserEvents } from './event-sorter';

/** Charges that last only as long as the transaction, kept outside memory. */
export interface ScratchCharges {
  findExisting(groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]>;
  add(charges: readonly Charge[]): Promise<void>;
}

/** Events were judged as if they were all new, and one of them may not be. */
export class LookUpNeeded extends Error {}

export abstract class ChargeStore {
  abstract find(advertiserId: Id, eventId: string): Promise<Charge | null>;
  abstract findIds(advertiserId: Id, eventIds: readonly string[]): Promise<string[]>;
  abstract findExisting(groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]>;
  /** Throws `LookUpNeeded` if an event's id is taken. */
  abstract save(chargeResults: readonly ChargeResult[]): Promise<void>;
  abstract openScratch(): Promise<ScratchCharges>;
}
