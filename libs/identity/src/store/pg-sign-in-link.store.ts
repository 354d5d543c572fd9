import type { Id } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LessThan, MoreThan } from 'typeorm';
import { SignInLinkStore } from '../application/sign-in-links/sign-in-link.store';
import type { SignInLink } from '../domain/sign-in-link';
import { signInLinks } from './user.table';

@Injectable()
export class PgSignInLinkStore implements SignInLinkStore {
  private readonly links = this.db.repository(signInLinks);

  constructor(private readonly db: Database) {}

  async add(link: SignInLink): Promise<void> {
    await this.links.insert(link);
  }

  find(tokenHash: string, now: Date): Promise<SignInLink | null> {
    return this.links.findOneBy({ tokenHash, expiresAt: MoreThan(now) });
  }

  async remove(tokenHash: string): Promise<void> {
    await this.links.delete({ tokenHash });
  }

  async removeAllOf(userId: Id): Promise<void> {
    await this.links.delete({ userId });
  }

  async forgetExpired(now: Date): Promise<void> {
    await this.links.delete({ expiresAt: LessThan(now) });
  }
}
