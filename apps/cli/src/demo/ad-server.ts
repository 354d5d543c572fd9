import { DAY_MS, minorDigits, type Clock } from '@adtill/kernel';
import type { AdvertiserPlan, CampaignPlan } from './advertiser-plans';
import { itemsNamedBy } from './catalogue';
import { around, pick } from './chance';
import type { DemoClient } from './demo-client';
import { PLACEMENTS } from './marketplace';

export interface BookedCampaign {
  readonly id: string;
  readonly plan: CampaignPlan;
  readonly advertiser: AdvertiserPlan;
}

/** From Sunday. People shop most at the weekend. */
const WEEK = [1.24, 0.96, 0.86, 0.84, 0.9, 1.02, 1.18];
const CLICKS_PER_IMPRESSION = 0.014;
const CONVERSIONS_PER_CLICK = 0.045;
const SALES_PER_SPEND = 4.6;
const SLICES_PER_DAY = 6;

/** Reports the past in bulk, because three months of auctions would take too long to play. */
export class AdServer {
  private eventCount = 0;

  constructor(
    private readonly api: DemoClient,
    private readonly clock: Clock,
  ) {}

  /** Reports the last 24 hours in bulk, as rows that each stand for many events. */
  async reportDay(campaigns: readonly BookedCampaign[]): Promise<void> {
    const nowMs = this.clock.now().getTime();
    const sliceMs = DAY_MS / SLICES_PER_DAY;
    const events = Array.from({ length: SLICES_PER_DAY }, (_, slice) => {
      const at = new Date(nowMs - DAY_MS + (slice + 0.5) * sliceMs);
      return campaigns.flatMap((campaign) =>
        this.visit(campaign, at, demandAt(at) / SLICES_PER_DAY, pick(PLACEMENTS)),
      );
    });
    await this.send(events.flat());
  }

  /** Reports, as of now, enough visitors to use up a whole daily budget. */
  async reportRush(campaign: BookedCampaign): Promise<void> {
    const days = (campaign.plan.dailyBudgetDays ?? 1) * 1.25;
    await this.send(this.visit(campaign, this.clock.now(), days, 'home-page'));
  }

  /** The events of as many visitors as would come in `days` ordinary days. */
  private visit(
    { id, plan, advertiser }: BookedCampaign,
    at: Date,
    days: number,
    placement: string,
  ): object[] {
    const spend = plan.daySpend * days * around(1, 0.2);
    const impressions = (spend / plan.rate) * impressionsPerUnit(plan);
    const clicks = impressions * CLICKS_PER_IMPRESSION;
    const conversions = clicks * CONVERSIONS_PER_CLICK;
    const item = pick(itemsNamedBy(plan) ?? advertiser.items);
    const counts = { impression: impressions, click: clicks, conversion: conversions };
    return Object.entries(counts).flatMap(([kind, expected]) => {
      // Rounds up as often as the fraction says, so that rare events still happen.
      const quantity = Math.floor(expected + Math.random());
      if (quantity === 0) return [];
      const sales = (spend / conversions) * quantity * around(SALES_PER_SPEND, 0.4);
      return {
        id: `${kind}-${++this.eventCount}`,
        campaign_id: id,
        kind,
        occurred_at: at.toISOString(),
        quantity,
        item,
        placement,
        value: kind === 'conversion' ? sales.toFixed(minorDigits(advertiser.place.currency)) : null,
      };
    });
  }

  private async send(events: readonly object[]): Promise<void> {
    if (events.length > 0) await this.api.post('events', { events });
  }
}

function impressionsPerUnit({ model }: CampaignPlan): number {
  const perClick = 1 / CLICKS_PER_IMPRESSION;
  return { cpm: 1_000, cpc: perClick, cpa: perClick / CONVERSIONS_PER_CLICK }[model];
}

function demandAt(at: Date): number {
  return WEEK[at.getUTCDay()] ?? 1;
}
