import { randomBytes } from 'node:crypto';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { LinkSecretStore, type LinkKeys } from '../application/link-secret.store';
import { SealedLinkKeys } from './sealed-link-keys';
import { linkSecrets, type LinkSecretRow } from './serving.table';

const SECRET_BYTES = 32;

@Injectable()
export class PgLinkSecretStore implements LinkSecretStore {
  private readonly secrets = this.db.repository(linkSecrets);

  constructor(private readonly db: Database) {}

  async load(now: Date): Promise<LinkKeys> {
    const rows = await this.oldestFirst();
    if (rows.length > 0) return new SealedLinkKeys(rows);
    // Instances that start together all offer a first secret, and all read the one that won.
    await this.insertAfter(undefined, now);
    return new SealedLinkKeys(await this.oldestFirst());
  }

  async add(now: Date): Promise<number> {
    await this.db.query(sql`LOCK TABLE ${linkSecrets} IN EXCLUSIVE MODE`);
    return this.insertAfter((await this.oldestFirst()).at(-1), now);
  }

  async removeBefore(number: number): Promise<number> {
    const { affected } = await this.secrets.delete({ number: LessThan(number) });
    return affected ?? 0;
  }

  private oldestFirst(): Promise<LinkSecretRow[]> {
    return this.secrets.find({ order: { number: 'asc' } });
  }

  private async insertAfter(newest: LinkSecretRow | undefined, now: Date): Promise<number> {
    const number = (newest?.number ?? 0) + 1;
    const fingerprintKey = newest?.fingerprint_key ?? randomBytes(SECRET_BYTES);
    await this.db.query(sql`
      INSERT INTO ${linkSecrets} (number, secret, fingerprint_key, created_at)
      VALUES (${number}, ${randomBytes(SECRET_BYTES)}, ${fingerprintKey}, ${now})
      ON CONFLICT DO NOTHING`);
    return number;
  }
}
