import { fromDecimal, ONE, toDecimal } from '@adtill/kernel';
import { allowanceOf } from '../../../../billing/src/catalog-sync/application/plain-campaign';
import { judge } from '../../../../billing/src/charging/domain/outcome';
import { aCampaign, anAccount, anEvent, NOW } from '../../../../billing/src/testing/builders';
import { AllowanceCache } from '../../allowances/application/allowance-cache';
import { HoldKeeper } from '../../allowances/application/hold-keeper';
import { AttributionWindow } from '../../domain/attribution-window';
import { Auctioneer } from '../application/auctioneer';

const STEP_MS = 20;
const NEWS_INTERVAL_MS = 1_000;
const MEDIAN_CLICK_DELAY_MS = 8_000;
const LONGEST_MS = 1_800_000;

interface Scenario {
  budgetInClicks: number;
  clickRate: number;
  instances: number;
}

/**
 * Offers one campaign 50 wins a second at 1.00 a click, until its budget is spent or half an hour has
 * passed. Only billing's storage and the index are stand-ins. Gives shares of the budget.
 */
async function simulate({ budgetInClicks, clickRate, instances }: Scenario, random: () => number) {
  const budget = fromDecimal(String(budgetInClicks));
  const account = anAccount({ balance: 100n * budget });
  const campaign = aCampaign({ budgetTotal: budget });
  const { id: campaignId, advertiserId } = campaign;
  let now = NOW;
  const clock = { now: () => now };
  const billing = {
    getAllowanceChanges: async () => ({ cursor: '', campaignIds: [campaignId], funds: [] }),
    getAllowances: async () => [allowanceOf(campaign, account, now)],
  };
  const index = {
    offersOn: () => [{ advertiserId, campaignId, bid: null, landingUrl: '' }],
    highestBidsOn: () => [Number(campaign.terms.rate)],
    floorOf: () => ONE,
  };
  const servers = Array.from({ length: instances }, () => {
    const allowances = new AllowanceCache(billing as any, clock, {
      detached: (work: any) => work(),
    } as any);
    const holds = new HoldKeeper(allowances, new AttributionWindow(7), clock);
    return {
      holds,
      auctioneer: new Auctioneer(
        index as any,
        allowances,
        holds,
        { beginAuction: () => null } as any,
        clock,
      ),
    };
  });
  const anyServer = () => servers[Math.floor(random() * instances)]!;
  const candidates = [{ item: 'kettle', quality: 1, advertiserId: null }];
  const auction = {
    currency: 'EUR',
    pricingModel: 'cpc',
    slots: 1,
    floor: null,
    candidates,
  } as const;

  const clicksAtMs: number[] = [];
  function deliverClick() {
    const link = {
      id: String(clicksAtMs.shift()),
      campaignId,
      kind: 'click',
      price: ONE,
      occurredAt: now,
    } as any;
    const { holds } = anyServer();
    holds.opened(link);
    const { day, billed, absorbed } = judge(
      anEvent(),
      campaign,
      account.calendar,
      account.available(now),
    );
    campaign.addSpend(day, billed, absorbed);
    holds.settled(link, true);
  }

  let ms = 0;
  for (; ms < LONGEST_MS; ms += STEP_MS) {
    now = new Date(NOW.getTime() + ms);
    while (clicksAtMs[0]! <= ms) deliverClick();
    if (ms % NEWS_INTERVAL_MS === 0) {
      for (const { holds } of servers) await holds.catchUp();
      if (campaign.spendTotal === budget) break;
    }
    if (anyServer().auctioneer.run(auction).length > 0 && random() < clickRate) {
      clicksAtMs.push(ms - MEDIAN_CLICK_DELAY_MS * Math.log2(random()));
      clicksAtMs.sort((a, b) => a - b);
    }
  }
  while (clicksAtMs.length > 0) deliverClick();
  const share = (amount: bigint) => Number(toDecimal(amount)) / budgetInClicks;
  return {
    spent: share(campaign.spendTotal),
    absorbed: share(campaign.absorbedTotal),
    seconds: ms / 1000,
  };
}

/** The means of some seeded runs. */
export async function simulateHolds(scenario: Scenario, runs: number) {
  let seed = 20_261_231;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const mean = { spent: 0, absorbed: 0, seconds: 0 };
  for (let run = 0; run < runs; run++) {
    const result = await simulate(scenario, random);
    for (const figure of ['spent', 'absorbed', 'seconds'] as const)
      mean[figure] += result[figure] / runs;
  }
  return mean;
}
