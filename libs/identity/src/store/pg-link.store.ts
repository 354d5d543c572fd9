import type { Id } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In, LessThan, MoreThan } from 'typeorm';
import { LinkStore } from '../application/links/link.store';
import type { Link } from '../domain/link';
import { links } from './user.table';

@Injectable()
export class PgLinkStore implements LinkStore {
  private readonly links = this.db.repository(links);

  constructor(private readonly db: Database) {}

  async add(link: Link): Promise<void> {
    await this.links.insert(link);
  }

  find(tokenHash: string, now: Date): Promise<Link | null> {
    return this.links.findOneBy({ tokenHash, expiresAt: MoreThan(now) });
  }

  async lastExpiries(userIds: readonly Id[], now: Date): Promise<Map<Id | null, Date>> {
    const found = await this.links.find({
      where: { userId: In(userIds), expiresAt: MoreThan(now) },
      order: { expiresAt: 'asc' },
    });
    return new Map(found.map(({ userId, expiresAt }) => [userId, expiresAt]));
  }

  async removeAllOf(userId: Id): Promise<void> {
    await this.links.delete({ userId });
  }

  async forgetExpired(now: Date): Promise<void> {
    await this.links.delete({ expiresAt: LessThan(now) });
  }
}
