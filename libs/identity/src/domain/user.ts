import {
  ConflictError,
  InvalidError,
  isUuid,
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
  /** Null until the invitation is taken up. */
  readonly passwordHash: string | null;
  readonly createdAt: Date;
}

/**
 * The address that a user signs in with. It is in lower case and has no invisible characters, so
 * that it names one person however it is typed.
 */
export function parseLoginEmail(value: unknown): string {
  const email = parseEmail(value).toLowerCase().normalize();
  if (/[<>,;\p{C}]/u.test(email))
    throw new InvalidError('must not hold < > , ; or invisible characters');
  return email;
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
    createdAt: now,
  };
}

/** The part of the rules that needs no user to judge by. */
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
  return { ...changed, passwordHash: user.passwordHash };
}

/** Someone who is only invited cannot stand in for an admin who can sign in. */
export function assertNotLastAdmin(leaving: User, admins: readonly User[]): void {
  if (leaving.role !== 'admin') return;
  const standsIn = ({ id, passwordHash }: User): boolean =>
    id !== leaving.id && (passwordHash !== null || leaving.passwordHash === null);
  if (!admins.some(standsIn)) {
    throw new ConflictError('last_admin', 'This is the last admin; another must have joined first');
  }
}

export function callerOfUser({ id, email, role, advertiserId }: User): Caller {
  return { actor: ACTOR_PREFIX + id, name: email, role, advertiserId };
}

/** Null for a caller that is no person. */
export function userIdOf({ actor }: Caller): Id | null {
  const id = actor.slice(ACTOR_PREFIX.length);
  return actor.startsWith(ACTOR_PREFIX) && isUuid(id) ? parseId(id) : null;
}
