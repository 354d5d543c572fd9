import { fromDecimal, type Day, type Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { invoices } from '../../invoicing/store/invoice.table';
import { PAID_IN } from '../../invoicing/store/pg-invoice.store';
import { accounts, buyers } from '../../ledger/store/account.table';
import { movements } from '../../ledger/store/movement.table';
import type { Debtor } from '../application/books.store';
import { within } from './conditions';

export interface DebtorRow {
  advertiser_id: Id;
  name: string;
  currency: string;
  time_zone: string;
  paid_on_account: string;
  claims: { invoiceId: Id; issuedOn: Day; dueOn: Day; owed: string; paidByName: string }[];
}

/** A payment that is dated before the invoice it names is on account until that is issued. */
export function debtorsQuery(to: Day | null): Sql {
  const byThen = (day: Sql): Sql => within(day, { from: null, to });
  return sql`
    WITH paid AS (
      SELECT advertiser_id, invoice_id, sum(${PAID_IN}) AS amount
      FROM ${movements} WHERE ${byThen(sql`date`)} GROUP BY 1, 2),
    credited AS (
      SELECT invoice_id, sum(total) AS amount
      FROM ${invoices} WHERE kind = 'credit_note' AND ${byThen(sql`issued_on`)} GROUP BY 1),
    claimed AS (
      SELECT i.advertiser_id, coalesce(sum(p.amount), 0) AS paid_by_name,
        json_agg(json_build_object(
          'invoiceId', id, 'issuedOn', issued_on, 'dueOn', due_on,
          'owed', (total - written_off - coalesce(c.amount, 0))::text,
          'paidByName', coalesce(p.amount, 0)::text) ORDER BY counter) AS claims
      FROM ${invoices} i
      LEFT JOIN credited c ON c.invoice_id = i.id
      LEFT JOIN paid p ON p.invoice_id = i.id
      WHERE kind = 'invoice' AND ${byThen(sql`issued_on`)} GROUP BY 1)
    SELECT advertiser_id, name, currency, time_zone, claims, coalesce(amount, 0) - paid_by_name AS paid_on_account
    FROM claimed JOIN ${accounts} USING (advertiser_id) JOIN ${buyers} USING (advertiser_id)
    LEFT JOIN (SELECT advertiser_id, sum(amount) AS amount FROM paid GROUP BY 1) paid_in USING (advertiser_id)
    ORDER BY currency, name, advertiser_id`;
}

export function toDebtor(row: DebtorRow): Debtor {
  return {
    advertiserId: row.advertiser_id,
    name: row.name,
    currency: row.currency,
    timeZone: row.time_zone,
    settlement: {
      paidOnAccount: fromDecimal(row.paid_on_account),
      claims: row.claims.map((claim) => ({
        ...claim,
        owed: fromDecimal(claim.owed),
        paidByName: fromDecimal(claim.paidByName),
      })),
    },
  };
}
