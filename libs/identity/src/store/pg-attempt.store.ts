import { required } from '@adtill/kernel';
import { Database, insertAll, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { AttemptStore, type Attempts } from '../application/sessions/attempt.store';
import { attempts, type AttemptRow } from './user.table';

@Injectable()
export class PgAttemptStore implements AttemptStore {
  private readonly attempts = this.db.repository(attempts);

  constructor(private readonly db: Database) {}

  async count(subject: string, now: Date, resetsAt: Date): Promise<Attempts> {
    const isRunning = sql`present.resets_at > ${now}`;
    const [found] = await this.db.query<AttemptRow>(sql`
      ${insertAll(attempts, [{ subject, count: 1, resets_at: resetsAt }])}
      ON CONFLICT (subject) DO UPDATE SET
        count = CASE WHEN ${isRunning} THEN present.count + 1 ELSE 1 END,
        resets_at = CASE WHEN ${isRunning} THEN present.resets_at ELSE excluded.resets_at END
      RETURNING *`);
    const row = required(found, 'the count’s row');
    return { count: row.count, resetsAt: row.resets_at };
  }

  async clear(subject: string): Promise<void> {
    await this.attempts.delete({ subject });
  }

  async forgetExpired(now: Date): Promise<void> {
    await this.attempts.delete({ resets_at: LessThan(now) });
  }
}
