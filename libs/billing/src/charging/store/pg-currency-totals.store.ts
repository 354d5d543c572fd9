import { Database, identifier, joinSql, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { currencyTotals, FIGURES } from '../../campaigns/store/totals.table';
import type { CurrencyTotalsStore } from '../application/currency-totals.store';

const COLUMNS = FIGURES.map(identifier);
const SUMS = COLUMNS.map((column) => sql`sum(${column})`);

@Injectable()
export class PgCurrencyTotalsStore implements CurrencyTotalsStore {
  constructor(private readonly db: Database) {}

  async merge(): Promise<void> {
    await this.db.query(sql`
      WITH parts AS (
        DELETE FROM ${currencyTotals} WHERE (day, currency, part) IN (
          SELECT day, currency, part FROM ${currencyTotals}
          WHERE (day, currency) IN (SELECT day, currency FROM ${currencyTotals} GROUP BY 1, 2 HAVING count(*) > 1)
          FOR UPDATE SKIP LOCKED)
        RETURNING *)
      INSERT INTO ${currencyTotals} (day, currency, part, ${joinSql(COLUMNS, ', ')})
      SELECT day, currency, gen_random_uuid(), ${joinSql(SUMS, ', ')} FROM parts GROUP BY 1, 2`);
  }
}
