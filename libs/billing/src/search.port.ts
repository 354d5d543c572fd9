import type { Id } from '@adtill/kernel';

export interface TextSearch {
  /** As it was typed. */
  readonly text: string;
  /** Null to search among all advertisers. */
  readonly advertiserId: Id | null;
}

export interface Match {
  readonly id: string;
  /** A document's number, or an event's id. */
  readonly name: string;
  readonly advertiserId: Id;
  readonly advertiserName: string;
}

export interface BillingMatches {
  readonly invoices: Match[];
  readonly creditNotes: Match[];
  readonly events: Match[];
}

export interface LegalName {
  readonly advertiserId: Id;
  readonly legalName: string;
}
