import { Database, insertAll, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ResetRequestStore } from '../application/resets/reset-request.store';
import { resetRequests } from './user.table';

@Injectable()
export class PgResetRequestStore implements ResetRequestStore {
  constructor(private readonly db: Database) {}

  async add(email: string): Promise<void> {
    await this.db.query(sql`${insertAll(resetRequests, [{ email }])} ON CONFLICT DO NOTHING`);
  }

  async take(limit: number): Promise<string[]> {
    const rows = await this.db.query<{ email: string }>(sql`
      WITH taken AS (SELECT email FROM ${resetRequests} LIMIT ${limit} FOR UPDATE SKIP LOCKED)
      DELETE FROM ${resetRequests} WHERE email IN (SELECT email FROM taken) RETURNING email`);
    return rows.map(({ email }) => email);
  }
}
