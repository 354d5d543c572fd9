import type { Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Due } from '../domain/invoice';
import { invoices } from './invoice.table';

export interface DueRow {
  invoice_id: Id;
  advertiser_id: Id;
  amount_due: string;
  settled_as: Due['settledAs'];
  overdue_noted: boolean;
}

/** Derived from payments, credit notes and write-offs, and kept so that invoices can be listed by status. */
export const dues = new Table<DueRow>('billing', 'dues', {
  columns: {
    invoice_id: { type: 'uuid', primary: true, foreignKey: { target: invoices.entityName } },
    advertiser_id: { type: 'uuid' },
    amount_due: { type: 'numeric' },
    settled_as: { type: 'text' },
    overdue_noted: { type: 'boolean' },
  },
  indices: [
    {
      name: 'dues_of_advertiser',
      columns: ['advertiser_id', 'amount_due', 'invoice_id', 'settled_as'],
    },
    { name: 'dues_unpaid', columns: ['invoice_id'], where: 'amount_due > 0' },
    { name: 'dues_given_up', columns: ['settled_as', 'invoice_id'], where: "settled_as <> 'paid'" },
  ],
});
