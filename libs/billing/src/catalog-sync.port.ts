import type { Day, DeliveryReason, DeliveryState, Id, PricingModel } from '@adtill/kernel';
import type { BillingDetails } from './opening.port';

export const BUDGET_LEVELS = ['ample', 'low', 'spent'] as const;
export type BudgetLevel = (typeof BUDGET_LEVELS)[number];

export interface AdvertiserSuspension {
  readonly reason: string;
  /** An ISO 8601 instant. */
  readonly since: string;
}

export interface AdvertiserFacts {
  readonly id: Id;
  readonly name: string;
  readonly country: string;
  readonly currency: string;
  readonly timeZone: string;
  readonly suspension: AdvertiserSuspension | null;
  readonly details?: BillingDetails;
}

/** Amounts are decimal strings. */
export interface CampaignTerms {
  readonly campaignId: Id;
  readonly advertiserId: Id;
  readonly pricingModel: PricingModel;
  readonly status: 'active' | 'paused' | 'archived';
  /** The campaign itself, whether or not its advertiser is. */
  readonly suspended: boolean;
  readonly name: string;
  readonly rate: string;
  readonly budgetTotal: string | null;
  readonly budgetDaily: string | null;
  readonly startsOn: Day;
  readonly endsOn: Day | null;
  readonly pacing: 'asap' | 'even';
  readonly landingUrl: string | null;
  readonly purchaseOrder: string | null;
  readonly externalId: string | null;
}

export interface CampaignStanding {
  readonly campaignId: Id;
  readonly revision: number;
  readonly spendTotal: string;
  readonly spendToday: string;
  readonly absorbedTotal: string;
  readonly budgetLevels: { readonly total: BudgetLevel; readonly daily: BudgetLevel };
  readonly advertiserSuspension: AdvertiserSuspension | null;
  /** Why the campaign may not run now; null if it may. */
  readonly stoppedBy: DeliveryReason | null;
}

export interface DeliveryFilter {
  readonly campaignIds: readonly Id[];
  readonly state: DeliveryState;
  readonly limit: number;
}

/** Lets a caller whose own commit may fail find out afterwards what billing has committed. */
export interface Receipt {
  /** A write is refused if its subject has a receipt with a later id. */
  readonly id: Id;
  readonly subjectId: Id;
  /** The caller's own; billing does not read it. */
  readonly note: string;
}

export interface ReceiptFilter {
  readonly subjectIds: readonly Id[] | null;
  readonly after: Id | null;
  readonly limit: number;
}

export interface WriteOptions {
  readonly dryRun?: boolean;
  /** The advertiser made this change itself, and so must not gain by its timing. */
  readonly byAdvertiser?: boolean;
  /** They commit with the write, so there is never one without the other. */
  readonly receipts?: readonly Receipt[];
}
