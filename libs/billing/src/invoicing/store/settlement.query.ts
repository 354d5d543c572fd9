import { fromDecimal, type Day, type Id } from '@adtill/kernel';
import { sql, type Sql } from '@adtill/platform';
import { movements } from '../../ledger/store/movement.table';
import type { Settlement } from '../domain/settlement';
import { invoices } from './invoice.table';

type AmountsAsText<T> = { [Field in keyof T]: T[Field] extends bigint ? string : T[Field] };

export type SettlementRow = {
  [List in keyof Settlement]: AmountsAsText<Settlement[List][number]>[];
};

/** One row with an advertiser's invoices and the sums of its movements, up to the day `to`. */
export function settlementQuery(advertiserId: Id | Sql, to: Day | null): Sql {
  const lastDay = to ?? 'infinity';
  return sql`
    SELECT to_json(ARRAY(
      SELECT json_build_object(
        'id', id, 'issuedOn', issued_on, 'dueOn', due_on, 'total', total::text, 'writtenOff', written_off::text,
        'credited', (SELECT coalesce(sum(total), 0)::text FROM ${invoices} WHERE invoice_id = i.id AND issued_on <= ${lastDay}))
      FROM ${invoices} i WHERE advertiser_id = ${advertiserId} AND kind = 'invoice' AND issued_on <= ${lastDay}
      ORDER BY counter)) AS claims,
    to_json(ARRAY(
      SELECT json_build_object('kind', kind, 'invoiceId', invoice_id, 'amount', sum(amount)::text)
      FROM ${movements} WHERE advertiser_id = ${advertiserId} AND date <= ${lastDay}
      GROUP BY kind, invoice_id)) AS movements`;
}

export function toSettlement(row: SettlementRow): Settlement {
  return {
    claims: row.claims.map((claim) => ({
      ...claim,
      total: fromDecimal(claim.total),
      writtenOff: fromDecimal(claim.writtenOff),
      credited: fromDecimal(claim.credited),
    })),
    movements: row.movements.map((sum) => ({ ...sum, amount: fromDecimal(sum.amount) })),
  };
}
