import type { Id, Money } from '@adtill/kernel';

/** An advertiser, or one of its invoices. */
export interface Name {
  readonly advertiserId: Id;
  readonly invoiceId: Id | null;
}

export interface KnownInvoice {
  readonly id: Id;
  readonly number: string;
  readonly total: Money;
  readonly due: Money;
  /** Another system issued it. */
  readonly isOpening: boolean;
}

/** Whom a transfer could be for. */
export interface Payee {
  readonly advertiserId: Id;
  readonly currency: string;
  readonly invoice: KnownInvoice | null;
}

export function nameOf({ advertiserId, invoice }: Payee): Name {
  return { advertiserId, invoiceId: invoice?.id ?? null };
}
