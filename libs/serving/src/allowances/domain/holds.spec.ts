import { ONE } from '@adtill/kernel';
import { AttributionWindow } from '../../domain/attribution-window';
import { CampaignHolds, Holds } from './holds';

const BUDGET = 10;
const MEDIAN_ORDER_DELAY_S = 3_600;

/** Offers a new CPA campaign a click a second for six hours. Gives its sales as a share of its limit. */
function salesOf(limit: 'budgetTotal' | 'funds', conversionRate: number, random: () => number) {
  const budgetTotal = limit === 'budgetTotal' ? BigInt(BUDGET) * ONE : null;
  const funds = BigInt(limit === 'funds' ? BUDGET : 1_000) * ONE;
  const campaign: any = { budgetTotal, budgetDaily: null, spendTotal: 0n, funds };
  const holds = new CampaignHolds(campaign, new Holds(), new AttributionWindow(7));
  const ordersAt: number[] = [];
  let sales = 0;
  for (let second = 0; second < 6 * 3_600; second += 1) {
    for (; ordersAt[0]! <= second; ordersAt.shift()) {
      campaign.spendTotal += ONE;
      campaign.funds -= ONE;
    }
    if (!holds.leaveRoom(campaign, ONE, { campaign: 0n, advertiser: 0n }, second * 1000)) continue;
    holds.addCpaClick(campaign, ONE, second * 1000);
    if (random() >= conversionRate) continue;
    sales++;
    ordersAt.push(second - MEDIAN_ORDER_DELAY_S * Math.log2(random()));
    ordersAt.sort((a, b) => a - b);
  }
  return sales / BUDGET;
}

it.each([
  ['budgetTotal', 0.02],
  ['budgetTotal', 0.2],
  ['funds', 0.2],
] as const)('keeps a burst of CPA clicks near the campaign’s %s, if %d convert', (limit, rate) => {
  let seed = 20_261_231;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const runs = Array.from({ length: 10 }, () => salesOf(limit, rate, random));
  const meanOf = (share: (sales: number) => number) =>
    runs.reduce((total, sales) => total + share(sales), 0) / runs.length;
  expect(meanOf((sales) => Math.min(sales, 1))).toBeGreaterThan(0.5);
  expect(meanOf((sales) => Math.max(sales - 1, 0))).toBeLessThan(rate < 0.1 ? 0.1 : 0.4);
});
