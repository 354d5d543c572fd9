import { Table } from '@adtill/platform';
import type { Session } from '../application/sessions/session.store';
import type { Link } from '../domain/link';
import type { SignInLink } from '../domain/sign-in-link';
import type { User } from '../domain/user';

export type UserRow = User & { removedAt: Date | null };

export const users = new Table<UserRow>('identity', 'users', {
  columns: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text' },
    name: { type: 'text' },
    role: { type: 'text' },
    advertiserId: { name: 'advertiser_id', type: 'uuid', nullable: true },
    passwordHash: { name: 'password_hash', type: 'text', nullable: true },
    usesSignInLinks: { name: 'uses_sign_in_links', type: 'boolean', default: false },
    version: { type: 'integer', default: 1 },
    createdAt: { name: 'created_at', type: 'timestamptz' },
    removedAt: { name: 'removed_at', type: 'timestamptz', nullable: true, select: false },
  },
  indices: [{ name: 'users_email', columns: ['email'], unique: true, where: 'removed_at IS NULL' }],
});

const foreignKey = { target: users.entityName };

export const sessions = new Table<Session>('identity', 'sessions', {
  columns: {
    tokenHash: { name: 'token_hash', type: 'text', primary: true },
    userId: { name: 'user_id', type: 'uuid', foreignKey },
    bySignInLink: { name: 'by_sign_in_link', type: 'boolean', default: false },
    expiresAt: { name: 'expires_at', type: 'timestamptz' },
  },
  indices: [{ name: 'sessions_of_user', columns: ['userId'] }],
});

export const links = new Table<Link>('identity', 'links', {
  columns: {
    tokenHash: { name: 'token_hash', type: 'text', primary: true },
    userId: { name: 'user_id', type: 'uuid', nullable: true, foreignKey },
    expiresAt: { name: 'expires_at', type: 'timestamptz' },
  },
});

export const signInLinks = new Table<SignInLink>('identity', 'sign_in_links', {
  columns: {
    tokenHash: { name: 'token_hash', type: 'text', primary: true },
    userId: { name: 'user_id', type: 'uuid', foreignKey },
    expiresAt: { name: 'expires_at', type: 'timestamptz' },
  },
});

export interface AttemptRow {
  subject: string;
  count: number;
  resets_at: Date;
}

export const attempts = new Table<AttemptRow>('identity', 'password_attempts', {
  columns: {
    subject: { type: 'text', primary: true },
    count: { type: 'integer' },
    resets_at: { type: 'timestamptz' },
  },
});

export const resetRequests = new Table<{ email: string }>('identity', 'reset_requests', {
  columns: { email: { type: 'text', primary: true } },
});

interface FailedSignInsRow {
  subject: string;
  /** Since the last report. */
  count: number;
  last_at: Date;
  report_at: Date;
}

export const failedSignIns = new Table<FailedSignInsRow>('identity', 'failed_sign_ins', {
  columns: {
    subject: { type: 'text', primary: true },
    count: { type: 'integer' },
    last_at: { type: 'timestamptz' },
    report_at: { type: 'timestamptz' },
  },
});
