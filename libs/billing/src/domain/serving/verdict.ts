import type { Id, Money } from '@adtill/kernel';
import type { Account } from '../accounts/account';
import type { Campaign, DeliveryReason } from '../campaigns/campaign';
import type { Revision } from '../campaigns/terms';
import { isAheadOfPace } from './pacing';

/** Whether a campaign may be shown at one moment, and under which terms. */
export interface Verdict {
  readonly campaignId: Id;
  readonly advertiserId: Id;
  readonly currency: string;
  readonly at: Date;
  readonly revision: Revision;
  /** Null if it may. */
  readonly reason: DeliveryReason | 'paced' | null;
  /** The least of what the total budget, today's budget and the funds still allow. */
  readonly remaining: Money;
}

export function verdictOn(campaign: Campaign, account: Account, at: Date): Verdict {
  const today = account.today(at);
  const funds = account.available(at);
  return {
    campaignId: campaign.id,
    advertiserId: account.id,
    currency: account.currency,
    at,
    revision: campaign.history.present,
    reason:
      campaign.stoppedBy(account, at) ??
      (isAheadOfPace(campaign, account.calendar, at) ? 'paced' : null),
    remaining: campaign.allowanceOn(today, campaign.terms.budgetDaily, funds).amount,
  };
}
