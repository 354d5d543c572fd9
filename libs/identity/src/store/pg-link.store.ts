import type { Id } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LessThan, MoreThan } from 'typeorm';
import { LinkStore } from '../application/links/link.store';
import type { Link } from '../domain/link';
import { links } from './user.table';

@Injectable()
export class PgLinkStore extends LinkStore {
  private readonly links = this.db.repository(links);

  constructor(private readonly db: Database) {
    super();
  }

  async add({ tokenHash, userId, expiresAt }: Link): Promise<void> {
    await this.links.insert({ token_hash: tokenHash, user_id: userId, expires_at: expiresAt });
  }

  async find(tokenHash: string, now: Date): Promise<Link | null> {
    const row = await this.links.findOneBy({ token_hash: tokenHash, expires_at: MoreThan(now) });
    return row && { tokenHash, userId: row.user_id, expiresAt: row.expires_at };
  }

  async removeAllOf(userId: Id): Promise<void> {
    await this.links.delete({ user_id: userId });
  }

  async forgetExpired(now: Date): Promise<void> {
    await this.links.delete({ expires_at: LessThan(now) });
  }
}
