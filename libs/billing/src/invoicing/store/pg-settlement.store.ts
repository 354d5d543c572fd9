import { required, toDecimal, type Id } from '@adtill/kernel';
import { Database, insertAll, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { CASH_KINDS, type Movement } from '../../ledger/domain/movement';
import { movements, toMovement } from '../../ledger/store/movement.table';
import { SettlementStore } from '../application/settlement.store';
import type { Due } from '../domain/invoice';
import type { Settlement } from '../domain/settlement';
import { dues } from './due.table';
import { settlementQuery, toSettlement, type SettlementRow } from './settlement.query';

@Injectable()
export class PgSettlementStore implements SettlementStore {
  private readonly movements = this.db.repository(movements);

  constructor(private readonly db: Database) {}

  async settlementOf(advertiserId: Id): Promise<Settlement> {
    const [row] = await this.db.query<SettlementRow>(settlementQuery(advertiserId, null));
    return toSettlement(required(row, 'the settlement’s one row'));
  }

  async cashMovementsOf(advertiserId: Id): Promise<Movement[]> {
    const rows = await this.movements.find({
      where: { advertiser_id: advertiserId, kind: In(CASH_KINDS) },
      order: { posting_number: 'ASC' },
    });
    return rows.map(toMovement);
  }

  async saveDues(byInvoice: ReadonlyMap<Id, Due>): Promise<void> {
    if (byInvoice.size === 0) return;
    const rows = Array.from(byInvoice, ([id, { amount, settledAs }]) => ({
      invoice_id: id,
      amount_due: toDecimal(amount),
      settled_as: settledAs,
      overdue_noted: false,
    }));
    await this.db.query(sql`
      ${insertAll(dues, rows)} ON CONFLICT (invoice_id)
      DO UPDATE SET amount_due = excluded.amount_due, settled_as = excluded.settled_as
      WHERE (present.amount_due, present.settled_as) <> (excluded.amount_due, excluded.settled_as)`);
  }
}
