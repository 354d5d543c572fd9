import { fromDecimal, required, toDecimal, type Id } from '@adtill/kernel';
import { Database, sql, unnest } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { CASH_KINDS } from '../../ledger/domain/movement';
import { movements } from '../../ledger/store/movement.table';
import { SettlementStore } from '../application/settlement.store';
import type { CashMovement } from '../domain/allocation';
import type { Due } from '../domain/invoice';
import type { Settlement } from '../domain/settlement';
import { dues } from './due.table';
import { settlementQuery, toSettlement, type SettlementRow } from './settlement.query';

type CashMovementRow = Omit<CashMovement, 'amount' | 'postingNumber'> &
  Record<'amount' | 'postingNumber', string>;

/** These queries read all of an advertiser's history, so they name only columns that an index holds. */
@Injectable()
export class PgSettlementStore implements SettlementStore {
  constructor(private readonly db: Database) {}

  async settlementOf(advertiserId: Id): Promise<Settlement> {
    const [row] = await this.db.query<SettlementRow>(settlementQuery(advertiserId, null));
    return toSettlement(required(row, 'the settlement’s one row'));
  }

  async cashMovementsOf(advertiserId: Id): Promise<CashMovement[]> {
    const rows = await this.db.query<CashMovementRow>(sql`
      SELECT id, kind, amount, reference, reference_use AS "referenceUse", date,
        invoice_id AS "invoiceId", payment_id AS "paymentId", posting_number AS "postingNumber"
      FROM ${movements} WHERE advertiser_id = ${advertiserId} AND kind = ANY(${CASH_KINDS}::text[])
      ORDER BY posting_number`);
    return rows.map((row) => ({
      ...row,
      amount: fromDecimal(row.amount),
      postingNumber: Number(row.postingNumber),
    }));
  }

  /** Leaves out those that are stored already, because `ON CONFLICT` would lock and log each one. */
  async saveDues(advertiserId: Id, byInvoice: ReadonlyMap<Id, Due>): Promise<void> {
    if (byInvoice.size === 0) return;
    const rows = Array.from(byInvoice, ([id, { amount, settledAs }]) => ({
      invoice_id: id,
      amount_due: toDecimal(amount),
      settled_as: settledAs,
    }));
    await this.db.query(sql`
      INSERT INTO ${dues} (invoice_id, amount_due, settled_as, advertiser_id, overdue_noted)
      SELECT *, ${advertiserId}::uuid, false FROM (
        SELECT * FROM ${unnest(dues, ['invoice_id', 'amount_due', 'settled_as'], rows)}
        EXCEPT SELECT invoice_id, amount_due, settled_as FROM ${dues} WHERE advertiser_id = ${advertiserId}) changed
      ON CONFLICT (invoice_id) DO UPDATE SET amount_due = excluded.amount_due, settled_as = excluded.settled_as`);
  }
}
