import { eventsOf, type Id, type Role } from '@adtill/kernel';

// Subscribers rely on these fields: add, but never remove. No secret or hash belongs here.
const define = eventsOf('identity');

type Key = { name: string; role: Role; advertiser_id: Id | null };
export const ApiKeyCreated = define<null, Key>('api_key.created');
export const ApiKeyRevoked = define<Key, null>('api_key.revoked');

export type UserValues = Key & { email: string };
export const UserInvited = define<null, UserValues>('user.invited');
export const UserCreated = define<null, UserValues>('user.created');
export const UserChanged = define<UserValues, UserValues>('user.changed');
export const UserRemoved = define<UserValues, null>('user.removed');
export const PasswordLinkIssued = define<null, null>('user.link_issued');
export const PasswordResetRequested = define<null, null>('user.reset_requested');
export const SignInLinkIssued = define<null, null>('user.sign_in_link_issued');
export const PasswordSet = define<null, null>('user.password_set');
export const UserSignedIn = define<null, null>('user.signed_in');
export const UserSignedOut = define<null, null>('user.signed_out');
export const SignInFailed = define<null, { count: number; last_at: string }>('user.sign_in_failed');
