import type { Id, LimitReason, ScheduleReason } from '@adtill/kernel';
import type { CampaignTerms } from './catalog-sync.port';

/** What a campaign may still spend at one moment, and under which terms. */
export interface CampaignAllowance {
  readonly revision: number;
  readonly terms: CampaignTerms;
  readonly currency: string;
  readonly timeZone: string;
  /** Why the terms do not let it run at that moment; null if they do. */
  readonly offSchedule: ScheduleReason | null;
  /** What the tighter of the total budget and the day's still allows; null if it has neither. */
  readonly budget: { readonly amount: string; readonly reason: LimitReason } | null;
  /** The advertiser's, which all of its campaigns share. */
  readonly funds: string;
  readonly spendTotal: string;
  readonly spendToday: string;
}

/** It may name what has not changed, but never leaves out what has. */
export interface AllowanceChanges {
  /** For the next call. */
  readonly cursor: string;
  /** The cursor was of no use, so these are all accounts, and all campaigns but the archived. */
  readonly isEverything: boolean;
  /** Those whose `CampaignAllowance` differs in more than its funds, or that were deleted. */
  readonly campaignIds: readonly Id[];
  readonly funds: readonly { readonly advertiserId: Id; readonly amount: string }[];
}

/** An event from a tracking link. Instants are ISO 8601. */
export interface ServedEvent {
  readonly id: string;
  readonly kind: 'impression' | 'click';
  readonly occurredAt: string;
  readonly servedAt: string;
  /** Of the terms under which the ad was served, and by which it is charged. */
  readonly revision: number;
  readonly price: string;
  readonly item: string | null;
  readonly placement: string | null;
}

/** A purchase can be returned at any time, so a conversion whose id begins so is never archived. */
export const PURCHASE_ID_PREFIX = 'purchase:';

/** A purchase that is credited to a click, and charged by the terms and price of that click's ad. */
export interface ServedConversion extends Omit<ServedEvent, 'kind'> {
  readonly campaignId: Id;
  /** What it sold for, in the advertiser's currency. */
  readonly value: string | null;
}

export interface EventReversal {
  /** Counts once within the advertiser. */
  readonly reference: string;
  readonly reason: string;
  readonly eventIds: readonly string[];
}

/** It is a `repeat` if the advertiser has an event with that id. An `unknown_campaign` never existed here. */
export type ServedEventOutcome =
  'recorded' | 'repeat' | 'before_start' | 'too_old' | 'deleted_campaign' | 'unknown_campaign';
