import type { Day, Id } from '@adtill/kernel';

// What `BillingPort` takes when a business moves in. Amounts are decimal strings.

/** An account's settings as a file gives them. One stays as it is if it is left out, or the same as last time. */
export interface BillingDetails {
  readonly legalName?: string;
  readonly street?: string;
  readonly street2?: string;
  readonly city?: string;
  readonly postalCode?: string;
  readonly region?: string;
  readonly billingEmail?: string;
  readonly buyerReference?: string;
  readonly endpointScheme?: string;
  readonly endpointId?: string;
  readonly taxId?: string;
  readonly taxCategory?: string;
  readonly taxRate?: string;
  readonly taxRateFrom?: string;
  readonly taxExemptionReason?: string;
  readonly paymentTermsDays?: number;
  readonly creditLimit?: string;
  readonly lowFundsThreshold?: string;
}

/** An advertiser's prepaid balance, or one of its unpaid invoices. */
export interface OpeningEntry {
  readonly advertiserId: Id;
  /** What is prepaid, or still due. With tax, and zero or more. */
  readonly amount: string;
  /** Null for a prepaid balance. */
  readonly invoice: { readonly number: string; readonly issuedOn: Day; readonly dueOn: Day } | null;
}

export interface OpeningOptions {
  readonly dryRun: boolean;
  /** Enters an item again that is the same as a voided one. */
  readonly restoreVoided: boolean;
}

/** An item is `voided` if the same one was entered and voided before, and `zero` if it has no amount. */
export type OpeningOutcome = 'created' | 'unchanged' | 'voided' | 'zero';

/** A refusal's `code` is `opening_conflict`, `number_in_use`, `seller_not_set`, `not_found` or `invalid`. */
export type OpeningResult =
  | { readonly status: OpeningOutcome }
  | { readonly status: 'refused'; readonly code: string; readonly detail: string };
