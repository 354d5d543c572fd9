import { UnavailableError, type Id } from '@adtill/kernel';
import { Database, LockLimit, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { CorrectionLock } from '../application/correction-lock';

@Injectable()
export class PgCorrectionLock implements CorrectionLock {
  constructor(private readonly db: Database) {}

  async waitFor(advertiserId: Id): Promise<void> {
    // After a brief wait for the account, the long work would be thrown away and done again.
    LockLimit.assertNone();
    await this.db.query(sql`SELECT pg_advisory_xact_lock(${keyOf(advertiserId)})`);
  }

  async takeOrRefuse(advertiserId: Id): Promise<void> {
    const taken = await this.db.query(
      sql`SELECT WHERE pg_try_advisory_xact_lock(${keyOf(advertiserId)})`,
    );
    if (taken.length === 0)
      throw new UnavailableError(
        'contention',
        'A large reversal is being booked; try again shortly',
      );
  }
}

function keyOf(advertiserId: Id): Sql {
  return sql`hashtextextended(${`corrections ${advertiserId}`}, 0)`;
}
