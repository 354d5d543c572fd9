import {
  PRICING_MODELS,
  withinFunds,
  type Money,
  type Mutable,
  type PricingModel,
} from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { highestPrice, verdictOn, type Verdict } from '../../domain/verdict';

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

/** A currency and a pricing model as one number. Campaigns compete only within a market. */
export function marketOf(currency: string, pricingModel: PricingModel): number {
  return parseInt(currency, 36) * PRICING_MODELS.length + PRICING_MODELS.indexOf(pricingModel);
}

/**
 * A campaign in memory. Its pacing and funds move on without its being read again. An auction looks
 * at hundreds of these, and each further object that it touches is a wait for memory, so all that it
 * needs of a losing bid is right here.
 */
export class LiveCampaign {
  readonly market: number;
  readonly rate: Money;
  /** Billing has something newer, which will come as another object. */
  isOutdated = false;
  private highest: Money | null = null;
  private isPaced = false;
  private movedTo: Date;
  private fundsVersion: number;
  private verdict: Verdict;

  constructor(
    campaign: Campaign,
    private readonly funds: Funds,
    /** Whether eligibility has been asked about it. */
    public wasAsked: boolean,
  ) {
    this.market = marketOf(campaign.currency, campaign.pricingModel);
    this.rate = campaign.rate;
    this.movedTo = campaign.at;
    this.fundsVersion = funds.version;
    this.verdict = this.judge(campaign);
  }

  /** `at` is when billing last said what had changed. */
  verdictAt(at: Date): Verdict {
    this.moveTo(at);
    // In place, because a copy of every campaign four times a second would keep the collector busy.
    if (!this.isOutdated) (this.verdict.campaign as Mutable<Campaign>).at = at;
    return this.verdict;
  }

  highestPriceAt(at: Date): Money | null {
    this.moveTo(at);
    return this.highest;
  }

  /**
   * Keeps the verdict of the last moment at which it was known to be right. An ad that still goes
   * out is dated then, and so is billed even if the campaign has ended since.
   */
  outdate(lastRightAt: Date): void {
    this.verdictAt(lastRightAt);
    this.isOutdated = true;
  }

  /** Within a day, time alone can only end a wait for pacing. */
  private moveTo(at: Date): void {
    if (this.movedTo === at || this.isOutdated) return;
    this.movedTo = at;
    const hasNewFunds = this.fundsVersion !== this.funds.version;
    if (!hasNewFunds && !this.isPaced) return;
    const { campaign } = this.verdict;
    const funds = hasNewFunds ? this.funds.amount : campaign.funds;
    this.fundsVersion = this.funds.version;
    this.verdict = this.judge({
      ...campaign,
      at,
      funds,
      allowance: withinFunds(campaign.budget, funds),
    });
  }

  private judge(campaign: Campaign): Verdict {
    const verdict = verdictOn(campaign);
    this.highest = highestPrice(verdict);
    this.isPaced = verdict.isPaced;
    return verdict;
  }
}
