import type { Caller } from '@adtill/kernel';

export type RequestHeaders = Readonly<Record<string, string | string[] | undefined>>;

export abstract class IdentityPort {
  /** Who holds this key; null if it is unknown or revoked. */
  abstract authenticate(secret: string): Promise<Caller | null>;

  /** Whose cookie this is; null if nobody's. Refuses a write that another site's page sent. */
  abstract authenticateBrowser(method: string, headers: RequestHeaders): Promise<Caller | null>;

  /** Gives a link for making the first admin user, or null if there is one. */
  abstract createFirstAdminLink(listeningPort?: number): Promise<string | null>;

  /** Gives a new admin key if the operator has never had one, and otherwise null. */
  abstract createFirstAdminKey(): Promise<string | null>;
}
