import { required } from '@adtill/kernel';
import { Database, insertAll, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import {
  IdempotencyStore,
  type FirstRequest,
  type IdempotencyScope,
} from '../application/idempotency/idempotency.store';
import { idempotencyKeys, type IdempotencyRow } from './idempotency.table';

@Injectable()
export class PgIdempotencyStore implements IdempotencyStore {
  private readonly idempotencyKeys = this.db.repository(idempotencyKeys);

  constructor(private readonly db: Database) {}

  async find(scope: IdempotencyScope): Promise<FirstRequest | null> {
    const row = await this.idempotencyKeys.findOneBy(scope);
    return row?.answer ? { fingerprint: row.fingerprint, answer: row.answer } : null;
  }

  async claim(
    scope: IdempotencyScope,
    fingerprint: string,
    now: Date,
  ): Promise<FirstRequest | null> {
    // The update changes nothing, but returns the first request's row in the same statement.
    const [found] = await this.db.query<IdempotencyRow>(sql`
      ${insertAll(idempotencyKeys, [{ ...scope, fingerprint, answer: null, created_at: now }])}
      ON CONFLICT (actor, route, key) DO UPDATE SET key = present.key RETURNING *`);
    const row = required(found, 'the key’s row');
    return row.answer && { fingerprint: row.fingerprint, answer: row.answer };
  }

  async saveAnswer(scope: IdempotencyScope, answer: object): Promise<void> {
    await this.idempotencyKeys.update(scope, { answer });
  }

  async forgetBefore(instant: Date): Promise<void> {
    await this.idempotencyKeys.delete({ created_at: LessThan(instant) });
  }
}
