import { fromDecimal, toDecimal, type Day, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Payment } from '../../domain/accounts/payment';
import { accounts } from './account.tables';

export interface PaymentRow {
  id: Id;
  advertiser_id: Id;
  reference: string;
  amount: string;
  received_on: Day;
  method: string | null;
  posting_number: string;
  created_at: Date;
}

export const payments = new Table<PaymentRow>('billing', 'payments', {
  columns: {
    id: { type: 'uuid', primary: true },
    advertiser_id: { type: 'uuid', foreignKey: { target: accounts.entityName } },
    reference: { type: 'text' },
    amount: { type: 'numeric' },
    received_on: { type: 'date' },
    method: { type: 'text', nullable: true },
    posting_number: { type: 'bigint' },
    created_at: { type: 'timestamptz' },
  },
  indices: [
    { name: 'payments_reference', columns: ['advertiser_id', 'reference'], unique: true },
    { name: 'payments_of_advertiser', columns: ['advertiser_id', 'id'] },
  ],
});

export function toPaymentRow(payment: Payment): PaymentRow {
  return {
    id: payment.id,
    advertiser_id: payment.advertiserId,
    reference: payment.reference,
    amount: toDecimal(payment.amount),
    received_on: payment.receivedOn,
    method: payment.method,
    posting_number: String(payment.postingNumber),
    created_at: payment.createdAt,
  };
}

export function toPayment(row: PaymentRow): Payment {
  return {
    id: row.id,
    advertiserId: row.advertiser_id,
    reference: row.reference,
    amount: fromDecimal(row.amount),
    receivedOn: row.received_on,
    method: row.method,
    postingNumber: Number(row.posting_number),
    createdAt: row.created_at,
  };
}
