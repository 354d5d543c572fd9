import type { Caller } from '@adtill/kernel';

export abstract class IdentityPort {
  /** Who holds this key; null if it is unknown or revoked. */
  abstract authenticate(secret: string): Promise<Caller | null>;

  /** Gives a new admin key if the operator has never had one, and otherwise null. */
  abstract createFirstAdminKey(): Promise<string | null>;
}
