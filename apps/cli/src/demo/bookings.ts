import { addDays, Calendar } from '@adtill/kernel';
import type { BookedCampaign } from './ad-server';
import type { AdvertiserPlan, CampaignPlan } from './advertiser-plans';
import { itemsNamedBy } from './catalogue';
import type { DemoClient } from './demo-client';
import { HISTORY_DAYS } from './marketplace';

export type AdvertiserIds = ReadonlyMap<AdvertiserPlan, string>;

const BOOKED_AHEAD_DAYS = 14;

/** Plays ad operations: enters campaigns ahead of their start, and pauses or archives them. */
export class Bookings {
  private readonly campaigns: BookedCampaign[] = [];

  constructor(
    private readonly api: DemoClient,
    private readonly advertisers: AdvertiserIds,
  ) {}

  async work(day: number): Promise<void> {
    for (const [advertiser, advertiserId] of this.advertisers) {
      for (const plan of advertiser.campaigns) {
        const bookedOn = Math.max((plan.starts ?? -Infinity) - BOOKED_AHEAD_DAYS, -HISTORY_DAYS);
        if (bookedOn !== day) continue;
        const body = { advertiser_id: advertiserId, ...describe(plan, advertiser) };
        const { id } = await this.api.post('campaigns', body);
        const items = itemsNamedBy(plan)?.map((item) => ({ item }));
        if (items) await this.api.send('PUT', `campaigns/${id}/items`, { items });
        this.campaigns.push({ id, plan, advertiser });
      }
    }
    for (const { id, plan } of this.campaigns) {
      if (plan.move?.[1] === day) await this.api.post(`campaigns/${id}/${plan.move[0]}`);
    }
  }

  /** Those that may run now, or again at midnight. */
  async running(): Promise<BookedCampaign[]> {
    const listed = await this.api.list<{ id: string; delivery: { reason: string | null } }>(
      'campaigns',
    );
    const ids = listed
      .filter(
        ({ delivery }) => delivery.reason === null || delivery.reason === 'budget_daily_exceeded',
      )
      .map(({ id }) => id);
    return this.campaigns.filter(({ id }) => ids.includes(id));
  }
}

export function dateOf(day: number, { place }: AdvertiserPlan): string {
  return addDays(Calendar.of(place.timeZone).dayOf(new Date()), day);
}

function describe(plan: CampaignPlan, advertiser: AdvertiserPlan): object {
  const budget = (days?: number): number | null =>
    days === undefined ? null : Math.round((plan.daySpend * days) / 10) * 10;
  return {
    name: plan.name,
    pricing_model: plan.model,
    rate: plan.rate,
    budget_daily: budget(plan.dailyBudgetDays),
    budget_total: budget(plan.totalBudgetDays),
    starts_on: dateOf(plan.starts ?? -HISTORY_DAYS, advertiser),
    ends_on: plan.ends === undefined ? null : dateOf(plan.ends, advertiser),
    all_items: itemsNamedBy(plan) === null,
    pacing: plan.isEven ? 'even' : 'asap',
    landing_url: `https://${advertiser.domain}/shop`,
    purchase_order: plan.order ?? null,
  };
}
