import { withinFunds, type Money } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { verdictOn, type Verdict } from '../../domain/verdict';

/** An advertiser's funds. Its campaigns share one object, so a charge changes them all in one step. */
export interface Funds {
  amount: Money;
}

/** A campaign in memory. Its pacing and funds move on without its being read again. */
export class LiveCampaign {
  private verdict: Verdict;
  private isOutdated = false;

  constructor(
    campaign: Campaign,
    private readonly funds: Funds,
    /** Whether eligibility has been asked about it. */
    public wasAsked: boolean,
  ) {
    this.verdict = verdictOn(campaign);
  }

  /** Worked out once for each `at`, which is when billing last said what had changed. */
  verdictAt(at: Date): Verdict {
    const { campaign } = this.verdict;
    if (campaign.at === at || this.isOutdated) return this.verdict;
    const funds = this.funds.amount;
    const allowance =
      funds === campaign.funds ? campaign.allowance : withinFunds(campaign.budget, funds);
    return (this.verdict = verdictOn({ ...campaign, at, funds, allowance }));
  }

  /**
   * Keeps the verdict of the last moment at which it was known to be right. An ad that still goes
   * out is dated then, and so is billed even if the campaign has ended since.
   */
  outdate(lastRightAt: Date): void {
    this.verdictAt(lastRightAt);
    this.isOutdated = true;
  }
}
