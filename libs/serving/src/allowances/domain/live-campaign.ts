import { withinFunds, type Money } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { verdictOn, type Verdict } from '../../domain/verdict';

/** An advertiser's funds. Its campaigns share one object, so a charge reaches them all in one step. */
export class Funds {
  /** Counts the changes. */
  version = 0;

  constructor(public amount: Money) {}

  set(amount: Money): void {
    this.amount = amount;
    this.version++;
  }
}

/** A campaign in memory. Its pacing and funds move on without its being read again. */
export class LiveCampaign {
  /** Billing has something newer, which will come as another object. */
  isOutdated = false;
  private fundsVersion: number;
  private verdict: Verdict;

  constructor(
    campaign: Campaign,
    private readonly funds: Funds,
    /** Whether eligibility has been asked about it. */
    public wasAsked: boolean,
  ) {
    this.fundsVersion = funds.version;
    this.verdict = verdictOn(campaign);
  }

  get rate(): Money {
    return this.verdict.rate;
  }

  /** `at` is when billing last said what had changed. */
  verdictAt(at: Date): Verdict {
    if (this.isOutdated) return this.verdict;
    const { campaign, isPaced } = this.verdict;
    // Within a day, time alone can only end a wait for pacing.
    if (this.fundsVersion !== this.funds.version || (isPaced && campaign.at !== at))
      this.judgeAt(at);
    return this.verdict;
  }

  /** Whether nothing is known to have changed since a verdict was given on `campaign`. */
  isUnchangedSince(campaign: Campaign): boolean {
    return !this.isOutdated && this.verdict.campaign === campaign;
  }

  /** Brings what an answer needs into the processor's cache. The result means nothing. */
  touch(): boolean {
    return this.verdict.remaining === this.verdict.rate;
  }

  /**
   * Keeps the verdict of the last moment at which it was known to be right. An ad that still goes
   * out is dated then, and so is billed even if the campaign has ended since.
   */
  outdate(lastRightAt: Date): void {
    if (!this.isOutdated) this.judgeAt(lastRightAt);
    this.isOutdated = true;
  }

  private judgeAt(at: Date): void {
    const { campaign } = this.verdict;
    const funds = this.fundsVersion === this.funds.version ? campaign.funds : this.funds.amount;
    this.fundsVersion = this.funds.version;
    this.verdict = verdictOn({
      ...campaign,
      at,
      funds,
      allowance: withinFunds(campaign.budget, funds),
    });
  }
}
