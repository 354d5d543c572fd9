import { DAY_MS, parseText, type Id } from '@adtill/kernel';
import type { User } from './user';

export const LINK_PURPOSES = ['first_admin', 'invitation', 'password_reset'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

const LIFETIMES_MS: Record<LinkPurpose, number> = {
  first_admin: DAY_MS,
  invitation: 7 * DAY_MS,
  password_reset: DAY_MS,
};

/**
 * How many emails a user gets for a forgotten password. A link lasts as long as the longer span, so a
 * stranger who uses these up has left the user links that work.
 */
export const RESET_LIMITS = [
  { most: 1, withinMs: 5 * 60_000 },
  { most: 5, withinMs: DAY_MS },
];

/** Lets whoever holds its token choose a password, once. */
export interface Link {
  readonly tokenHash: string;
  /** Null for the link that makes the first admin. */
  readonly userId: Id | null;
  readonly expiresAt: Date;
}

export function purposeOfLinkFor(user: User | null): LinkPurpose {
  if (user === null) return 'first_admin';
  return user.passwordHash === null ? 'invitation' : 'password_reset';
}

export function createLink(user: User | null, tokenHash: string, now: Date): Link {
  const expiresAt = new Date(now.getTime() + LIFETIMES_MS[purposeOfLinkFor(user)]);
  return { tokenHash, userId: user?.id ?? null, expiresAt };
}

export function parseToken(value: unknown): string {
  return parseText(value, 200).trim();
}
