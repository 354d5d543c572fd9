import { fromDecimal, optional, toDecimal, type Id, type Money } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { ValueTransformer } from 'typeorm';
import type { AutoTopUp } from '../domain/auto-top-up';
import type { SavedCard } from '../domain/card';
import type { CardEntry } from '../domain/card-entry';
import type { CardPayment } from '../domain/card-payment';

type StoredEntry = Omit<CardEntry, 'amount' | 'occurredAt'> &
  Record<'amount' | 'occurredAt', string>;

const money: ValueTransformer = {
  to: (amount: Money | null) => optional(amount, toDecimal),
  from: (text: string | null) => optional(text, fromDecimal),
};

const entries: ValueTransformer = {
  to: (list: readonly CardEntry[]) =>
    list.map((entry) => ({ ...entry, amount: toDecimal(entry.amount) })),
  from: (list: readonly StoredEntry[]): CardEntry[] =>
    list.map((entry) => ({
      ...entry,
      amount: fromDecimal(entry.amount),
      occurredAt: new Date(entry.occurredAt),
    })),
};

export const cardPayments = new Table<CardPayment>('payments', 'card_payments', {
  columns: {
    advertiserId: { name: 'advertiser_id', type: 'uuid', primary: true },
    id: { type: 'uuid', primary: true },
    kind: { type: 'text' },
    mode: { type: 'text' },
    amount: { type: 'numeric', transformer: money },
    currency: { type: 'text' },
    invoiceId: { name: 'invoice_id', type: 'uuid', nullable: true },
    saveCard: { name: 'save_card', type: 'boolean' },
    status: { type: 'text' },
    sessionId: { name: 'session_id', type: 'text', nullable: true },
    checkoutUrl: { name: 'checkout_url', type: 'text', nullable: true },
    returnUrl: { name: 'return_url', type: 'text', nullable: true },
    intentId: { name: 'intent_id', type: 'text', nullable: true },
    token: { type: 'jsonb', nullable: true },
    cardLabel: { name: 'card_label', type: 'text', nullable: true },
    failure: { type: 'text', nullable: true },
    entries: { type: 'jsonb', transformer: entries },
    disputes: { type: 'jsonb' },
    problem: { type: 'text', nullable: true },
    createdAt: { name: 'created_at', type: 'timestamptz' },
    paidAt: { name: 'paid_at', type: 'timestamptz', nullable: true },
    checkAt: { name: 'check_at', type: 'timestamptz', nullable: true },
    checks: { type: 'integer' },
    notices: { type: 'integer' },
  },
  indices: [
    { name: 'card_payments_intent_once', columns: ['advertiserId', 'intentId'], unique: true },
    { name: 'card_payments_by_id', columns: ['id'] },
    { name: 'card_payments_by_intent', columns: ['intentId'] },
    { name: 'card_payments_by_status', columns: ['status', 'id'] },
    { name: 'card_payments_due', columns: ['checkAt'], where: 'check_at IS NOT NULL' },
    { name: 'card_payments_with_problem', columns: ['id'], where: 'problem IS NOT NULL' },
  ],
});

export const savedCards = new Table<SavedCard>('payments', 'saved_cards', {
  columns: {
    advertiserId: { name: 'advertiser_id', type: 'uuid', primary: true },
    mode: { type: 'text' },
    customerId: { name: 'customer_id', type: 'text' },
    paymentMethodId: { name: 'payment_method_id', type: 'text' },
    label: { type: 'text' },
    expires: { type: 'text' },
    savedAt: { name: 'saved_at', type: 'timestamptz' },
  },
});

export const autoTopUps = new Table<AutoTopUp>('payments', 'auto_top_ups', {
  columns: {
    advertiserId: {
      name: 'advertiser_id',
      type: 'uuid',
      primary: true,
      foreignKey: { target: savedCards.entityName },
    },
    currency: { type: 'text' },
    below: { type: 'numeric', transformer: money },
    amount: { type: 'numeric', transformer: money },
    monthlyLimit: { name: 'monthly_limit', type: 'numeric', transformer: money },
    refunds: { type: 'integer' },
    writeOffs: { name: 'write_offs', type: 'integer' },
    site: { type: 'text' },
    consentedBy: { name: 'consented_by', type: 'text' },
    consentedByName: { name: 'consented_by_name', type: 'text', nullable: true },
    consentedAt: { name: 'consented_at', type: 'timestamptz' },
    stopReason: { name: 'stop_reason', type: 'text', nullable: true },
    stopMessage: { name: 'stop_message', type: 'text', nullable: true },
    peakBalance: { name: 'peak_balance', type: 'numeric', nullable: true, transformer: money },
    limitNoticeMonth: { name: 'limit_notice_month', type: 'text', nullable: true },
  },
});

export interface InstallationRow {
  id: Id;
  stripe_events_read_at: Date | null;
  /** Of the key with which they were read. */
  stripe_key_digest: string | null;
}

/** It has one row, which the migration adds. */
export const installation = new Table<InstallationRow>('payments', 'installation', {
  columns: {
    id: { type: 'uuid', primary: true },
    stripe_events_read_at: { type: 'timestamptz', nullable: true },
    stripe_key_digest: { type: 'text', nullable: true },
  },
});
