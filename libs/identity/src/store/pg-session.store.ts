import { optional, type Id } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { SessionStore, type Session } from '../application/sessions/session.store';
import type { User } from '../domain/user';
import { sessions, toUser, users, type UserRow } from './user.table';

@Injectable()
export class PgSessionStore extends SessionStore {
  private readonly sessions = this.db.repository(sessions);

  constructor(private readonly db: Database) {
    super();
  }

  async add({ tokenHash, userId, expiresAt }: Session): Promise<void> {
    await this.sessions.insert({ token_hash: tokenHash, user_id: userId, expires_at: expiresAt });
  }

  async findUser(tokenHash: string, now: Date): Promise<User | null> {
    const [row] = await this.db.query<UserRow>(sql`
      SELECT u.* FROM ${sessions} s JOIN ${users} u ON u.id = s.user_id
      WHERE s.token_hash = ${tokenHash} AND s.expires_at > ${now} AND u.removed_at IS NULL`);
    return optional(row, toUser);
  }

  async remove(tokenHash: string): Promise<void> {
    await this.sessions.delete({ token_hash: tokenHash });
  }

  async removeAllOf(userId: Id): Promise<void> {
    await this.sessions.delete({ user_id: userId });
  }

  async forgetExpired(now: Date): Promise<void> {
    await this.sessions.delete({ expires_at: LessThan(now) });
  }
}
