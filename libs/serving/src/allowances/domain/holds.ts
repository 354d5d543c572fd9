import { HOUR_MS, type Money } from '@adtill/kernel';
import type { AttributionWindow } from '../../domain/attribution-window';
import type { Campaign } from '../../domain/campaign';
import { DecayingSum, ExpiringSum } from './sums';

// What is held for the future is an estimate, so it is a float. None of it is ever billed.

/** A win holds this many times what it is expected to cost, because clicks come by chance. */
const MARGIN = 4;
const WIN_DECAY_MS = 20_000;

/** What is set aside of one campaign's budgets, or of one advertiser's funds. */
export class Holds {
  /** For links that were opened, and whose charge is not in the allowance yet. */
  opened: Money = 0n;
  readonly wins = new DecayingSum(WIN_DECAY_MS);
  /** For CPA clicks that may still convert. */
  readonly conversions = new ExpiringSum();
  /** For the same clicks while they are recent, when most orders come and none has shown yet. */
  readonly conversionsSoon = new DecayingSum(HOUR_MS);

  expectedConversions(nowMs: number): number {
    return Math.max(this.conversions.at(nowMs), this.conversionsSoon.at(nowMs));
  }

  /**
   * Estimates only decide whether a bid enters, and never lower it. Otherwise a campaign whose ads
   * are all out would go on winning for next to nothing.
   */
  leaveRoom(limit: Money, cost: Money, alsoExpected: number, nowMs: number): boolean {
    const left = limit - this.opened;
    return cost <= left && this.wins.at(nowMs) + alsoExpected < Number(left);
  }
}

/** What the winners so far of one auction would cost, of a campaign and of its advertiser. */
interface Promised {
  readonly campaign: Money;
  readonly advertiser: Money;
}

/**
 * Holds part of a campaign's allowance for the ads that are out. How much of them gets billed is
 * learned from the campaign's spend, so it does not matter which instance gets the clicks.
 */
export class CampaignHolds {
  private readonly own = new Holds();
  private readonly won = new DecayingSum(HOUR_MS);
  private readonly wonJustNow = new DecayingSum(WIN_DECAY_MS);
  private readonly billed = new DecayingSum(HOUR_MS);
  private readonly clicked: DecayingSum;
  private readonly clickedJustNow = new DecayingSum(HOUR_MS);
  private readonly converted: DecayingSum;
  private spendTotal: Money;
  private usedAtMs = 0;

  constructor(
    campaign: Campaign,
    readonly ofAdvertiser: Holds,
    private readonly window: AttributionWindow,
  ) {
    this.spendTotal = campaign.spendTotal;
    this.clicked = new DecayingSum(window.ms);
    this.converted = new DecayingSum(window.ms);
  }

  /** Whether one more ad may go out that costs up to `cost`. */
  leaveRoom(campaign: Campaign, cost: Money, promised: Promised, nowMs: number): boolean {
    if (cost === 0n) return true;
    const { funds, budgetTotal, spendTotal, budgetDaily, spendToday } = campaign;
    const { own, ofAdvertiser } = this;
    const ofFunds = Number(promised.advertiser) + ofAdvertiser.expectedConversions(nowMs);
    const ofTotal = Number(promised.campaign) + own.expectedConversions(nowMs);
    // A conversion counts on its own day, so a week of clicks must not use up today's budget.
    const ofToday = Number(promised.campaign) + own.conversionsSoon.at(nowMs);
    return (
      ofAdvertiser.leaveRoom(funds, cost, ofFunds, nowMs) &&
      (budgetTotal === null || own.leaveRoom(budgetTotal - spendTotal, cost, ofTotal, nowMs)) &&
      (budgetDaily === null || own.leaveRoom(budgetDaily - spendToday, cost, ofToday, nowMs))
    );
  }

  addWin(campaign: Campaign, cost: Money, nowMs: number): void {
    this.noteSpend(campaign, nowMs);
    const amount = Number(cost);
    const oldEnoughToTell = this.won.at(nowMs) - this.wonJustNow.at(nowMs);
    const hold = MARGIN * expectedCost(amount, this.billed.at(nowMs), oldEnoughToTell);
    this.own.wins.add(hold, nowMs);
    this.ofAdvertiser.wins.add(hold, nowMs);
    this.won.add(amount, nowMs);
    this.wonJustNow.add(amount, nowMs);
  }

  /** A negative `cost` gives it back. */
  addOpened(cost: Money): void {
    this.own.opened += cost;
    this.ofAdvertiser.opened += cost;
  }

  addCpaClick(campaign: Campaign, price: Money, nowMs: number): void {
    this.noteSpend(campaign, nowMs);
    const amount = Number(price);
    const [converted, clicked] = [this.converted.at(nowMs), this.clicked.at(nowMs)];
    const hold = expectedCost(amount, converted, clicked);
    // Counting clicks whose orders are still to come would make a burst look as if it never converts.
    const holdSoon = expectedCost(amount, converted, clicked - this.clickedJustNow.at(nowMs));
    for (const holds of [this.own, this.ofAdvertiser]) {
      holds.conversions.add(hold, nowMs + this.window.ms);
      holds.conversionsSoon.add(holdSoon, nowMs);
    }
    this.clicked.add(amount, nowMs);
    this.clickedJustNow.add(amount, nowMs);
  }

  /** Whether nothing would be lost by forgetting it. */
  isIdle(nowMs: number): boolean {
    const { opened, conversions } = this.own;
    return nowMs - this.usedAtMs > 3 * HOUR_MS && opened === 0n && conversions.at(nowMs) === 0;
  }

  private noteSpend({ spendTotal }: Campaign, nowMs: number): void {
    this.usedAtMs = nowMs;
    // A reversal lowers spend, and says nothing about the ads that are out.
    if (spendTotal > this.spendTotal) {
      this.billed.add(Number(spendTotal - this.spendTotal), nowMs);
      this.converted.add(Number(spendTotal - this.spendTotal), nowMs);
    }
    this.spendTotal = spendTotal;
  }
}

/** `cost` times the share of earlier chances that was billed. That share starts at one. */
function expectedCost(cost: number, billed: number, chances: number): number {
  return cost === 0 ? 0 : cost * Math.min((billed + cost) / (chances + cost), 1);
}
