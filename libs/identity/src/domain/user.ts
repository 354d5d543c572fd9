import {
  ConflictError,
  isUuid,
  parseBareEmail,
  parseEmail,
  parseFields,
  parseId,
  parseName,
  patched,
  type Caller,
  type Id,
  type Role,
} from '@adtill/kernel';
import { checkAdvertiserScope } from './advertiser-scope';

const ACTOR_PREFIX = 'user:';

export interface UserDraft {
  readonly email: string;
  readonly name: string;
  readonly role: Role;
  readonly advertiserId: Id | null;
}

export type UserChanges = Partial<UserDraft>;

export interface User extends UserDraft {
  readonly id: Id;
  /** Null until the invitation is taken up, and for a user who only ever follows sign-in links. */
  readonly passwordHash: string | null;
  /** A sign-in link made this user, who therefore needs no password. */
  readonly usesSignInLinks: boolean;
  /** Rises with each change of the email, name or access, and not with a password or a sign-in. */
  readonly version: number;
  readonly createdAt: Date;
}

/**
 * The address that a user signs in with. It is in lower case and has no invisible characters, so
 * that it names one person however it is typed.
 */
export function parseLoginEmail(value: unknown): string {
  return parseBareEmail(parseEmail(value).toLowerCase().normalize());
}

export function createUser(id: Id, draft: UserDraft, now: Date): User {
  return {
    id,
    role: draft.role,
    ...parseFields({
      email: () => parseLoginEmail(draft.email),
      name: () => parseName(draft.name),
      advertiserId: () => checkAdvertiserScope(draft.role, draft.advertiserId),
    }),
    passwordHash: null,
    usesSignInLinks: false,
    version: 1,
    createdAt: now,
  };
}

/** Checks what can be checked before the user is loaded. */
export function parseUserChanges(changes: UserChanges): UserChanges {
  return {
    ...changes,
    ...parseFields({
      email: () => patched<string, string | undefined>(undefined, changes.email, parseLoginEmail),
      name: () => patched<string, string | undefined>(undefined, changes.name, parseName),
    }),
  };
}

export function changeUser(user: User, changes: UserChanges): User {
  const {
    email = user.email,
    name = user.name,
    role = user.role,
    advertiserId = user.advertiserId,
  } = changes;
  const changed = createUser(user.id, { email, name, role, advertiserId }, user.createdAt);
  // A sign-in link opens no user of the operator's, who must be invited like any other.
  const usesSignInLinks = user.usesSignInLinks && advertiserId !== null;
  const isSame = haveSameAccess(user, changed) && user.name === changed.name;
  const version = isSame ? user.version : user.version + 1;
  return { ...changed, passwordHash: user.passwordHash, usesSignInLinks, version };
}

export function isInvited({ passwordHash, usesSignInLinks }: User): boolean {
  return passwordHash === null && !usesSignInLinks;
}

export function haveSameAccess(a: UserDraft, b: UserDraft): boolean {
  return a.email === b.email && a.role === b.role && a.advertiserId === b.advertiserId;
}

/** An admin who can sign in may leave only if another can. One who is merely invited does not count. */
export function assertNotLastAdmin(leaving: User, admins: readonly User[]): void {
  if (leaving.role !== 'admin') return;
  const canTakeOver = ({ id, passwordHash }: User): boolean =>
    id !== leaving.id && (passwordHash !== null || leaving.passwordHash === null);
  if (!admins.some(canTakeOver)) {
    throw new ConflictError('last_admin', 'This is the last admin; another must have joined first');
  }
}

export function callerOfUser({ id, email, role, advertiserId }: User): Caller {
  return { actor: ACTOR_PREFIX + id, name: email, role, advertiserId };
}

/** Null if the caller is not a user, such as an API key. */
export function userIdOf({ actor }: Caller): Id | null {
  const id = actor.slice(ACTOR_PREFIX.length);
  return actor.startsWith(ACTOR_PREFIX) && isUuid(id) ? parseId(id) : null;
}
