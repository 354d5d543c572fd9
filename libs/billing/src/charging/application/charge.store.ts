import type { Id } from '@adtill/kernel';
import type { Charge, ExistingCharge } from '../domain/charge';
import type { ChargeResult } from '../domain/charge-session';
import type { AdvertiserEvents } from '../domain/grouped-events';

/** Events were judged as if they were all new, and one of them may not be. */
export class LookUpNeeded extends Error {}

export abstract class ChargeStore {
  abstract find(advertiserId: Id, eventId: string): Promise<Charge | null>;
  abstract findIds(advertiserId: Id, eventIds: readonly string[]): Promise<string[]>;
  abstract findExisting(groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]>;
  /** Throws `LookUpNeeded` if an event's id is taken. */
  abstract save(chargeResults: readonly ChargeResult[]): Promise<void>;
  /** Keeps charges until the transaction ends, in a table that nobody else sees. */
  abstract saveTemporary(charges: readonly Charge[]): Promise<void>;
  abstract findTemporary(groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]>;
}
