import type { PostingKind } from './posting';

/** These postings change what the next invoice will bill. Others touch only invoiced revenue. */
export const AWAIT_INVOICE: readonly PostingKind[] = ['charge', 'fee', 'fee_void', 'reversal'];

/** Only after these may the funds level rise again. */
export const RAISE_FUNDS: readonly PostingKind[] = [
  'payment',
  'card_refund_failed',
  'dispute_won',
  'promo_credit',
  'fee_void',
  'reversal',
  'credit_note',
  'bank_fee',
  'opening_funds',
  'opening_invoice_void',
];

/** The mark for low funds is counted afresh from what these leave. */
export const RESET_PEAK: readonly PostingKind[] = [
  'payment',
  'promo_credit',
  'opening_funds',
  'opening_funds_void',
  'opening_invoice',
];
