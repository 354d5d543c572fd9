import type { Id, Role } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { User } from '../domain/user';

export interface UserRow {
  id: Id;
  email: string;
  name: string;
  role: Role;
  advertiser_id: Id | null;
  password_hash: string | null;
  created_at: Date;
  removed_at: Date | null;
}

export const users = new Table<UserRow>('identity', 'users', {
  columns: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text' },
    name: { type: 'text' },
    role: { type: 'text' },
    advertiser_id: { type: 'uuid', nullable: true },
    password_hash: { type: 'text', nullable: true },
    created_at: { type: 'timestamptz' },
    removed_at: { type: 'timestamptz', nullable: true },
  },
  indices: [{ name: 'users_email', columns: ['email'], unique: true, where: 'removed_at IS NULL' }],
});

export interface SessionRow {
  token_hash: string;
  user_id: Id;
  expires_at: Date;
}

export const sessions = new Table<SessionRow>('identity', 'sessions', {
  columns: {
    token_hash: { type: 'text', primary: true },
    user_id: { type: 'uuid', foreignKey: { target: users.entityName } },
    expires_at: { type: 'timestamptz' },
  },
  indices: [{ name: 'sessions_of_user', columns: ['user_id'] }],
});

export interface LinkRow {
  token_hash: string;
  user_id: Id | null;
  expires_at: Date;
}

export const links = new Table<LinkRow>('identity', 'links', {
  columns: {
    token_hash: { type: 'text', primary: true },
    user_id: { type: 'uuid', nullable: true, foreignKey: { target: users.entityName } },
    expires_at: { type: 'timestamptz' },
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

export function toUserRow(user: User): UserRow {
  return {
    id: user.id,
    email: user.email,
    name: user.name,
    role: user.role,
    advertiser_id: user.advertiserId,
    password_hash: user.passwordHash,
    created_at: user.createdAt,
    removed_at: null,
  };
}

export function toUser(row: UserRow): User {
  return {
    id: row.id,
    email: row.email,
    name: row.name,
    role: row.role,
    advertiserId: row.advertiser_id,
    passwordHash: row.password_hash,
    createdAt: row.created_at,
  };
}
