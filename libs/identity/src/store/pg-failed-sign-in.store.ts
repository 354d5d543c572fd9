import { Database, insertAll, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { FailedSignInStore } from '../application/sessions/failed-sign-in.store';
import type { FailedSignIns } from '../domain/failed-sign-ins';
import { failedSignIns } from './user.table';

/** A row stays at zero once it is reported. There is at most one for each user, and one for all others. */
@Injectable()
export class PgFailedSignInStore implements FailedSignInStore {
  constructor(private readonly db: Database) {}

  async add(subject: string, now: Date): Promise<void> {
    await this.db.query(sql`
      ${insertAll(failedSignIns, [{ subject, count: 1, last_at: now, report_at: now }])}
      ON CONFLICT (subject) DO UPDATE SET count = present.count + 1, last_at = excluded.last_at`);
  }

  takeDue(now: Date, nextAt: Date): Promise<FailedSignIns[]> {
    return this.db.query<FailedSignIns>(sql`
      WITH due AS (
        SELECT subject, count FROM ${failedSignIns}
        WHERE count > 0 AND report_at <= ${now} FOR UPDATE SKIP LOCKED)
      UPDATE ${failedSignIns} AS present SET count = 0, report_at = ${nextAt}
      FROM due WHERE present.subject = due.subject
      RETURNING due.subject, due.count, present.last_at AS "lastAt"`);
  }
}
