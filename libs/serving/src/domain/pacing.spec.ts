import { fromDecimal, toDecimal } from '@adtill/kernel';
import { Campaign } from '../../../billing/src/campaigns/domain/campaign';
import type { Terms } from '../../../billing/src/campaigns/domain/terms';
import { judge } from '../../../billing/src/charging/domain/outcome';
import { aCampaign, anAccount, anEvent } from '../../../billing/src/testing/builders';
import { asServed } from '../testing/as-served';
import { verdictOn } from './verdict';

const HOUR_MS = 3_600_000;
const BUDGET = 5_000;
const budget = fromDecimal(String(BUDGET));
const account = anAccount({ timeZone: 'America/New_York', balance: 100n * budget });
const share = (amount: bigint) => Number(toDecimal(amount)) / BUDGET;

/** Pays 1.00 a click, and has spent nothing on any of the days. */
function evenCampaign(days: string[], terms: Partial<Terms>) {
  const made = aCampaign({ pacing: 'even', startsOn: days[0], ...terms });
  const spendByDay = new Map(days.map((day) => [day, 0n]));
  return new Campaign({ ...(made as any), spendByDay });
}

interface Run {
  days: string[];
  start: string;
  hours: number;
  terms: Partial<Terms>;
  /** The hours, from the start, without any traffic. */
  quiet?: [number, number];
}

/**
 * Five times the traffic that the budget buys, nineteen times as heavy at the peak as at night.
 * Each ad that is served is clicked, and the click arrives up to 30 seconds later.
 */
function simulate({ days, start, hours, terms, quiet = [0, 0] }: Run, seed: number) {
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const campaign = evenCampaign(days, terms);
  const [startMs, lengthMs] = [Date.parse(start), hours * HOUR_MS];
  const click = anEvent();
  let onTheWay: { servedAt: Date; arrivesMs: number }[] = [];
  let mostAhead = 0;

  const deliverUpTo = (nowMs: number) => {
    for (const { servedAt, arrivesMs } of onTheWay.filter((each) => each.arrivesMs <= nowMs)) {
      const event = { ...click, servedAt, occurredAt: servedAt };
      const { day, billed, absorbed } = judge(
        event,
        campaign,
        account.calendar,
        account.available(servedAt),
      );
      campaign.addSpend(day, billed, absorbed);
      const line = (arrivesMs - startMs) / lengthMs;
      mostAhead = Math.max(mostAhead, share(campaign.spendTotal) - line);
    }
    onTheWay = onTheWay.filter(({ arrivesMs }) => arrivesMs > nowMs);
  };

  // Arrivals at the peak's rate, thinned out to the hour's.
  const meanGapMs = lengthMs / (5 * BUDGET * 1.9);
  for (let ms = 0; (ms -= Math.log(random()) * meanGapMs) < lengthMs;) {
    const hour = ms / HOUR_MS;
    const traffic = 1 + 0.9 * Math.cos(((hour - 14) / 24) * 2 * Math.PI);
    if (random() * 1.9 > traffic || (hour >= quiet[0] && hour < quiet[1])) continue;
    const now = new Date(startMs + ms);
    deliverUpTo(now.getTime());
    if (verdictOn(asServed(campaign, account, now)).reason === null)
      onTheWay.push({ servedAt: now, arrivesMs: now.getTime() + random() * 30_000 });
  }
  deliverUpTo(Infinity);
  return { spent: share(campaign.spendTotal), mostAhead, absorbed: share(campaign.absorbedTotal) };
}

const daily = { budgetDaily: budget };
const ordinary = { days: ['2026-11-10'], start: '2026-11-10T05:00Z', hours: 24, terms: daily };
const week: Run = {
  days: ['10-29', '10-30', '10-31', '11-01', '11-02', '11-03', '11-04'].map((day) => `2026-${day}`),
  start: '2026-10-29T04:00Z',
  hours: 7 * 24 + 1,
  terms: { budgetTotal: budget, endsOn: '2026-11-04' },
};
const RUNS: Record<string, Run> = {
  'a day': ordinary,
  'a day of 23 hours': { ...ordinary, days: ['2026-03-08'], start: '2026-03-08T05:00Z', hours: 23 },
  'a day of 25 hours': { ...ordinary, days: ['2026-11-01'], start: '2026-11-01T04:00Z', hours: 25 },
  'a day with six silent hours': { ...ordinary, quiet: [8, 14] },
  'a week': week,
  'a week with two silent days': { ...week, quiet: [48, 96] },
};

it.each(Object.entries(RUNS))('spreads a budget over %s', (_, run) => {
  for (const seed of [1, 2, 3]) {
    const { spent, mostAhead, absorbed } = simulate(run, seed);
    expect(spent).toBeGreaterThanOrEqual(0.98);
    expect(mostAhead).toBeLessThanOrEqual(0.05);
    expect(absorbed).toBeLessThan(0.01);
  }
});

it('runs far ahead in the same traffic without pacing', () => {
  const terms = { ...daily, pacing: 'asap' as const };
  expect(simulate({ ...ordinary, terms }, 1).mostAhead).toBeGreaterThan(0.5);
});

it.each([
  // Half of the day, and the lead of 2%, is 52% of the budget.
  ['2026-03-08', '2026-03-08T16:30Z'],
  ['2026-11-01', '2026-11-01T16:30Z'],
  ['2026-11-10', '2026-11-10T17:00Z'],
])('measures %s by its own length', (day, middle) => {
  const campaign = evenCampaign([day], daily);
  campaign.addSpend(day, (budget * 52n) / 100n, 0n);
  expect(verdictOn(asServed(campaign, account, new Date(middle))).reason).toBeNull();
  campaign.addSpend(day, 1n, 0n);
  expect(verdictOn(asServed(campaign, account, new Date(middle))).reason).toBe('paced');
});

it.each([
  [null, null],
  ['9999-12-31', 'paced'],
])('with a total budget that ends on %s gives %s', (endsOn, reason) => {
  const campaign = evenCampaign(['2026-11-10'], { budgetTotal: budget, endsOn });
  campaign.addSpend('2026-11-10', budget / 2n, 0n);
  expect(verdictOn(asServed(campaign, account, new Date('2026-11-10T06:00Z'))).reason).toBe(reason);
});
