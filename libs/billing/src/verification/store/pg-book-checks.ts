import type { Difference } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { BookChecks } from '../application/book-checks';
import { CHARGING_CHECKS } from './charging.checks';
import { INVOICING_CHECKS } from './invoicing.checks';
import { LEDGER_CHECKS } from './ledger.checks';
import { OPENING_CHECKS } from './opening.checks';
import { SETTLEMENT_CHECKS } from './settlement.checks';

@Injectable()
export class PgBookChecks implements BookChecks {
  constructor(private readonly db: Database) {}

  async findDifferences(): Promise<Difference[]> {
    const differences: Difference[] = [];
    for (const { name, query } of [
      ...CHARGING_CHECKS,
      ...LEDGER_CHECKS,
      ...INVOICING_CHECKS,
      ...SETTLEMENT_CHECKS,
      ...OPENING_CHECKS,
    ]) {
      const rows = await this.db.query<Omit<Difference, 'check'>>(query);
      differences.push(...rows.map((row) => ({ check: name, ...row })));
    }
    return differences;
  }
}
