import type { Id } from '@adtill/kernel';

// What `BillingPort` gives to whoever writes to advertisers. Amounts are decimal strings.

export interface Addressee {
  readonly advertiserId: Id;
  /** As its invoices name it. */
  readonly name: string;
  readonly billingEmail: string | null;
  /** Null until the seller is set. */
  readonly sellerName: string | null;
  /** That of the seller's contact. */
  readonly sellerEmail: string | null;
  readonly currency: string;
  /** It may have fractions of a minor unit. */
  readonly available: string;
  readonly fundsLevel: 'ample' | 'low' | 'spent';
  readonly howToPay: {
    readonly accountHolder: string;
    readonly iban: string | null;
    readonly bic: string | null;
    readonly instructions: string | null;
    readonly reference: string;
  } | null;
}

export interface DocumentId {
  readonly kind: 'invoice' | 'credit_note';
  readonly id: Id;
}

export interface RenderedDocument {
  /** The PDF and, unless there is a `ublProblem`, the UBL file. */
  readonly files: readonly {
    readonly name: string;
    readonly type: string;
    readonly base64: string;
  }[];
  readonly ublProblem: string | null;
}
