import { Database, identifier, joinSql, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { currencyTotals, FIGURES, MERGED_PART } from '../../campaigns/store/totals.table';
import type { CurrencyTotalsStore } from '../application/currency-totals.store';

const COLUMNS = FIGURES.map(identifier);
const SUMS = COLUMNS.map((column) => sql`sum(${column})`);
const ADDED = COLUMNS.map((column) => sql`${column} = present.${column} + excluded.${column}`);

@Injectable()
export class PgCurrencyTotalsStore implements CurrencyTotalsStore {
  constructor(private readonly db: Database) {}

  /** The order keeps two instances from deadlocking over the merged rows. */
  async merge(): Promise<void> {
    await this.db.query(sql`
      WITH parts AS (
        DELETE FROM ${currencyTotals} WHERE part <> ${MERGED_PART} AND (day, currency, part) IN (
          SELECT day, currency, part FROM ${currencyTotals} WHERE part <> ${MERGED_PART} FOR UPDATE SKIP LOCKED)
        RETURNING *)
      INSERT INTO ${currencyTotals} AS present (day, currency, part, ${joinSql(COLUMNS, ', ')})
      SELECT day, currency, ${MERGED_PART}::uuid, ${joinSql(SUMS, ', ')} FROM parts GROUP BY 1, 2 ORDER BY 1, 2
      ON CONFLICT (day, currency, part) DO UPDATE SET ${joinSql(ADDED, ', ')}`);
  }
}
