import { ConflictError, parseField, type Id } from '@adtill/kernel';
import { createUser, haveSameAccess, parseLoginEmail, type User } from './user';

const LIFETIME_MS = 5 * 60_000;

export const ADVERTISER_ROLES = ['manager', 'viewer'] as const;
export type AdvertiserRole = (typeof ADVERTISER_ROLES)[number];

/** Signs in whoever holds its token, once. Unlike a `Link`, it cannot set a password. */
export interface SignInLink {
  readonly tokenHash: string;
  readonly userId: Id;
  readonly expiresAt: Date;
}

export interface SignInLinkDraft {
  readonly advertiserId: Id;
  readonly email: string;
  readonly name: string | null;
  readonly role: AdvertiserRole;
}

/** The user that a link is for, if nobody has that email yet. */
export function userForSignInLink(id: Id, draft: SignInLinkDraft, now: Date): User {
  const name = draft.name ?? parseField('email', draft.email, parseLoginEmail).replace(/@.*/, '');
  return { ...createUser(id, { ...draft, name }, now), usesSignInLinks: true };
}

/** A seller may have given the marketplace any address, such as that of the operator's admin. */
export function assertSameAccess(existing: User, wanted: User): void {
  if (haveSameAccess(existing, wanted)) return;
  throw new ConflictError(
    'email_taken',
    'A user with this email has another role or advertiser, so no link may open it. Use another email, or change that user first',
  );
}

export function createSignInLink(user: User, tokenHash: string, now: Date): SignInLink {
  return { tokenHash, userId: user.id, expiresAt: new Date(now.getTime() + LIFETIME_MS) };
}
