import type { Id } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, MoreThan } from 'typeorm';
import { SessionStore, type Session } from '../application/sessions/session.store';
import type { User } from '../domain/user';
import { sessions, users } from './user.table';

@Injectable()
export class PgSessionStore implements SessionStore {
  private readonly sessions = this.db.repository(sessions);
  private readonly users = this.db.repository(users);

  constructor(private readonly db: Database) {}

  async add(session: Session): Promise<void> {
    await this.sessions.insert(session);
  }

  async findUser(tokenHash: string, now: Date): Promise<User | null> {
    const session = await this.sessions.findOneBy({ tokenHash, expiresAt: MoreThan(now) });
    return session && this.users.findOneBy({ id: session.userId, removedAt: IsNull() });
  }

  async remove(tokenHash: string): Promise<void> {
    await this.sessions.delete({ tokenHash });
  }

  async removeAllOf(userId: Id): Promise<void> {
    await this.sessions.delete({ userId });
  }

  async removeThoseBySignInLink(userId: Id): Promise<void> {
    await this.sessions.delete({ userId, bySignInLink: true });
  }

  async forgetExpired(now: Date): Promise<void> {
    await this.sessions.delete({ expiresAt: LessThan(now) });
  }
}
