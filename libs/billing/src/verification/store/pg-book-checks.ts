import { required, type Day, type Difference, type Id } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { Verification } from '../../billing.port';
import { campaigns } from '../../campaigns/store/campaign.table';
import { accounts } from '../../ledger/store/account.table';
import { BookChecks } from '../application/book-checks';
import { ARCHIVE_CHECKS } from './archive.checks';
import { chargingChecks } from './charging.checks';
import { overAllHistory, type Check } from './comparison';
import { invoicingChecks } from './invoicing.checks';
import { ledgerChecks } from './ledger.checks';
import { OPENING_CHECKS } from './opening.checks';
import { REVERSAL_CHECKS } from './reversal.checks';
import { ALL_HISTORY, monthsSince, type Scope } from './scope';
import { SETTLEMENT_CHECKS } from './settlement.checks';
import { sumsChecks } from './sums.checks';

function checksOf(scope: Scope): Check[] {
  return [
    ...chargingChecks(scope),
    ...ARCHIVE_CHECKS,
    ...ledgerChecks(scope),
    ...REVERSAL_CHECKS.map(overAllHistory),
    ...invoicingChecks(scope),
    ...SETTLEMENT_CHECKS.map(overAllHistory),
    ...OPENING_CHECKS.map(overAllHistory),
    ...sumsChecks(scope),
  ];
}

@Injectable()
export class PgBookChecks implements BookChecks {
  constructor(private readonly db: Database) {}

  async run(since: Day | null): Promise<Verification> {
    const all = checksOf(since === null ? ALL_HISTORY : await this.narrowTo(since));
    const skipped = all.filter(({ needsAllHistory }) => needsAllHistory && since !== null);
    const checks = all.filter((check) => !skipped.includes(check));
    const differences: Difference[] = [];
    for (const { name, query } of checks) {
      const rows = await this.db.query<Omit<Difference, 'check'>>(query);
      differences.push(...rows.map((row) => ({ check: name, ...row })));
    }
    const namesOf = (some: Check[]): string[] => some.map(({ name }) => name);
    return { differences, checked: namesOf(checks), skipped: namesOf(skipped) };
  }

  private async narrowTo(since: Day): Promise<Scope> {
    // For a tenth of a table PostgreSQL would read all of it, not knowing that a month's rows lie together.
    await this.db.query(sql`SET LOCAL enable_seqscan = off`);
    const [ids] = await this.db.query<Record<'advertisers' | 'campaigns', Id[]>>(sql`
      SELECT to_json(ARRAY(SELECT advertiser_id FROM ${accounts})) AS advertisers,
        to_json(ARRAY(SELECT id FROM ${campaigns})) AS campaigns`);
    return monthsSince(since, required(ids, 'the ids’ one row'));
  }
}
