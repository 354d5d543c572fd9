import { fromDecimal, toValues, type Day, type Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Channel, Movement, MovementKind } from '../domain/movement';
import { accounts } from './account.table';

export interface MovementRow {
  id: Id;
  advertiser_id: Id;
  kind: MovementKind;
  reference: string;
  reference_use: number;
  replaces: Id | null;
  channel: Channel | null;
  payment_id: Id | null;
  amount: string;
  date: Day;
  note: string | null;
  invoice_id: Id | null;
  campaign_id: Id | null;
  expires_on: Day | null;
  posting_number: string;
  created_at: Date;
}

export const movements = new Table<MovementRow>('billing', 'movements', {
  columns: {
    id: { type: 'uuid', primary: true },
    advertiser_id: { type: 'uuid', foreignKey: { target: accounts.entityName } },
    kind: { type: 'text' },
    reference: { type: 'text' },
    reference_use: { type: 'integer', default: 1 },
    replaces: { type: 'uuid', nullable: true },
    channel: { type: 'text', nullable: true },
    payment_id: { type: 'uuid', nullable: true },
    amount: { type: 'numeric' },
    date: { type: 'date' },
    note: { type: 'text', nullable: true },
    invoice_id: { type: 'uuid', nullable: true },
    campaign_id: { type: 'uuid', nullable: true },
    expires_on: { type: 'date', nullable: true },
    posting_number: { type: 'bigint' },
    created_at: { type: 'timestamptz' },
  },
  indices: [
    {
      name: 'movements_reference',
      columns: ['advertiser_id', 'kind', 'reference', 'reference_use'],
      unique: true,
    },
    {
      name: 'movements_replaced_once',
      columns: ['advertiser_id', 'replaces'],
      unique: true,
      where: 'replaces IS NOT NULL',
    },
    { name: 'movements_of_advertiser', columns: ['advertiser_id', 'kind', 'id'] },
    // Holds all that settling reads, since an advertiser's movements each lie on another page.
    {
      name: 'movements_to_settle',
      columns: [
        ...['advertiser_id', 'posting_number', 'id', 'invoice_id', 'payment_id'],
        ...['date', 'reference_use', 'kind', 'reference', 'amount'],
      ],
    },
    {
      name: 'movements_of_payment',
      columns: ['advertiser_id', 'payment_id'],
      where: 'payment_id IS NOT NULL',
    },
    { name: 'movements_by_date', columns: ['date', 'kind'] },
    { name: 'movements_of_invoice', columns: ['invoice_id'], where: 'invoice_id IS NOT NULL' },
    { name: 'movements_of_campaign', columns: ['campaign_id'], where: 'campaign_id IS NOT NULL' },
  ],
});

export function toMovementRow({ postingNumber, createdAt, ...movement }: Movement): MovementRow {
  return { ...toValues(movement), posting_number: String(postingNumber), created_at: createdAt };
}

export function toMovement(row: MovementRow): Movement {
  return {
    id: row.id,
    advertiserId: row.advertiser_id,
    kind: row.kind,
    reference: row.reference,
    referenceUse: row.reference_use,
    replaces: row.replaces,
    channel: row.channel,
    paymentId: row.payment_id,
    amount: fromDecimal(row.amount),
    date: row.date,
    note: row.note,
    invoiceId: row.invoice_id,
    campaignId: row.campaign_id,
    expiresOn: row.expires_on,
    postingNumber: Number(row.posting_number),
    createdAt: row.created_at,
  };
}
