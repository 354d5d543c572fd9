import type { Caller, Id } from '@adtill/kernel';

export type RequestHeaders = Readonly<Record<string, string | string[] | undefined>>;

export type PasswordLinkPurpose = 'invitation' | 'password_reset';

export interface PasswordLink {
  readonly userId: Id;
  readonly name: string;
  /** The only address to which `url` may be sent. */
  readonly email: string;
  /** Holds the token, so it must be neither stored nor logged. */
  readonly url: string;
  /** An ISO 8601 instant. */
  readonly expiresAt: string;
}

export abstract class IdentityPort {
  /** Who holds this key; null if it is unknown or revoked. */
  abstract authenticate(secret: string): Promise<Caller | null>;

  /** Whose cookie this is; null if nobody's. Refuses a write that another site's page sent. */
  abstract authenticateBrowser(method: string, headers: RequestHeaders): Promise<Caller | null>;

  /** Gives a link for making the first admin user, or null if there is one. */
  abstract createFirstAdminLink(listeningPort?: number): Promise<string | null>;

  /**
   * Makes one more link for each user, and ends no link, password or session. Leaves out users who are
   * removed, and those whom the purpose does not fit: an invitation is for a user with no password.
   */
  abstract addPasswordLinks(
    userIds: readonly Id[],
    purpose: PasswordLinkPurpose,
  ): Promise<PasswordLink[]>;

  /** Gives a new admin key if the operator has never had one, and otherwise null. */
  abstract createFirstAdminKey(): Promise<string | null>;
}
