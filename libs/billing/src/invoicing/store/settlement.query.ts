import { fromDecimal, type Day, type Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import type { MovementKind } from '../../ledger/domain/movement';
import { movements } from '../../ledger/store/movement.table';
import type { Settlement } from '../domain/settlement';
import { invoices, NEWEST_FIRST, OLDEST_FIRST } from './invoice.table';
import { writeBacks, writeOffs } from './write-off.table';

type AmountsAsText<T> = { [Field in keyof T]: T[Field] extends bigint ? string : T[Field] };

export type SettlementRow = {
  [List in keyof Settlement]: AmountsAsText<Settlement[List][number]>[];
};

/** The `newest` invoices at the end of the day `to`, and only the movements that name them. */
interface PastSettlement {
  readonly to: Day;
  readonly newest: number;
  /** Whether the movement `m` counted by then. */
  readonly isCounted: Sql;
}

/** One row with an advertiser's invoices and the sums of its movements. */
export function settlementQuery(advertiserId: Id | Sql, past: PastSettlement | null): Sql {
  const lastDay = past?.to ?? 'infinity';
  const isCounted = past?.isCounted ?? sql`true`;
  const hasMovement = (kind: MovementKind): Sql => sql`EXISTS (
    SELECT FROM ${movements} m
    WHERE (m.advertiser_id, m.kind, m.reference, m.invoice_id) = (i.advertiser_id, ${kind}, i.number, i.id) AND ${isCounted})`;
  const claimed = sql`(
      SELECT id, advertiser_id, original_id, opening, number, counter, serial, issued_on, due_on, total, written_off
      FROM ${invoices} i
      WHERE advertiser_id = ${advertiserId} AND kind = 'invoice' AND issued_on <= ${lastDay}
        AND (NOT opening OR ${hasMovement('opening_invoice')})
      ${past ? sql`ORDER BY ${NEWEST_FIRST} LIMIT ${past.newest}` : sql``})`;
  const ofClaims = past
    ? sql`invoice_id = ANY(ARRAY(SELECT id FROM ${claimed} c))`
    : sql`advertiser_id = ${advertiserId}`;
  const notes = sql`
    SELECT invoice_id, sum(total) AS credited FROM ${invoices}
    WHERE kind = 'credit_note' AND ${ofClaims} AND issued_on <= ${lastDay} GROUP BY invoice_id`;
  return sql`
    SELECT to_json(ARRAY(
      SELECT json_build_object(
        'id', id, 'originalId', coalesce(original_id, id), 'number', number, 'issuedOn', issued_on, 'dueOn', due_on,
        'total', total::text, 'rounding', written_off::text,
        'credited', CASE WHEN opening AND ${hasMovement('opening_invoice_void')} THEN total ELSE coalesce(credited, 0) END::text,
        'badDebt', coalesce(bad_debt, 0)::text, 'bankFees', coalesce(bank_fees, 0)::text)
      FROM ${claimed} i LEFT JOIN (${notes}) n ON n.invoice_id = i.id
        LEFT JOIN (${writtenOffQuery(advertiserId, lastDay)}) w ON w.invoice_id = i.id
      ORDER BY ${OLDEST_FIRST})) AS claims,
    to_json(ARRAY(
      SELECT json_build_object('kind', kind, 'invoiceId', invoice_id, 'amount', sum(amount)::text)
      FROM ${movements} m WHERE ${ofClaims} AND ${isCounted}
      GROUP BY kind, invoice_id)) AS movements`;
}

function writtenOffQuery(advertiserId: Id | Sql, lastDay: Day): Sql {
  return sql`
    SELECT invoice_id, sum(amount - written_back) FILTER (WHERE kind = 'bad_debt') AS bad_debt,
      sum(amount - written_back) FILTER (WHERE kind = 'bank_fee') AS bank_fees
    FROM ${writeOffs} o, LATERAL (
      SELECT coalesce(sum(b.amount), 0) AS written_back FROM ${writeBacks} b
      WHERE (b.advertiser_id, b.write_off_id) = (o.advertiser_id, o.id) AND b.date <= ${lastDay}) back
    WHERE advertiser_id = ${advertiserId} AND date <= ${lastDay} GROUP BY invoice_id`;
}

export function toSettlement(row: SettlementRow): Settlement {
  return {
    claims: row.claims.map((claim) => ({
      ...claim,
      total: fromDecimal(claim.total),
      rounding: fromDecimal(claim.rounding),
      credited: fromDecimal(claim.credited),
      badDebt: fromDecimal(claim.badDebt),
      bankFees: fromDecimal(claim.bankFees),
    })),
    movements: row.movements.map((sum) => ({ ...sum, amount: fromDecimal(sum.amount) })),
  };
}
