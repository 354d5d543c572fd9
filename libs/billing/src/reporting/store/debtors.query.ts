import type { Day, Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { dues } from '../../invoicing/store/due.table';
import { invoices } from '../../invoicing/store/invoice.table';
import {
  settlementQuery,
  toSettlement,
  type SettlementRow,
} from '../../invoicing/store/settlement.query';
import { accounts, buyers } from '../../ledger/store/account.table';
import type { Debtor } from '../application/books.store';

export interface DebtorRow extends SettlementRow {
  advertiser_id: Id;
  name: string;
  currency: string;
  time_zone: string;
}

export function debtorsQuery(to: Day | null): Sql {
  // Dues are kept only for the present, so for an earlier day anybody with an invoice may have owed.
  const unpaid =
    to === null ? sql`JOIN ${dues} d ON d.invoice_id = i.id WHERE amount_due > 0` : sql``;
  return sql`
    SELECT advertiser_id, name, currency, time_zone, settlement.*
    FROM ${accounts} a JOIN ${buyers} USING (advertiser_id),
      LATERAL (${settlementQuery(sql`a.advertiser_id`, to)}) settlement
    WHERE advertiser_id IN (SELECT advertiser_id FROM ${invoices} i ${unpaid})
    ORDER BY currency, name, advertiser_id`;
}

export function toDebtor(row: DebtorRow): Debtor {
  return {
    advertiserId: row.advertiser_id,
    name: row.name,
    currency: row.currency,
    timeZone: row.time_zone,
    settlement: toSettlement(row),
  };
}
