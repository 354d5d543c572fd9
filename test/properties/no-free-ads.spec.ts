import { randomUUID } from 'node:crypto';
import {
  anyAction,
  biddingAction,
  budgets,
  campaignNumber,
  ITEM,
  Manager,
  routesOpenToAdvertisers,
  type Action,
} from '@test/advertiser-actions';
import { FakeClock, useApp } from '@test/app';
import { auction, biddingCampaign, catchUp } from '@test/auctions';
import { useStripe } from '@test/cards';
import { importAsJson, useFolder } from '@test/importing';
import { putItems } from '@test/items';
import { LANDING_URL, open } from '@test/links';
import { buy, order } from '@test/purchases';
import fc from 'fast-check';
import { TieTurns } from '../../libs/serving/src/auctions/domain/tie-turns';

// Two advertisers live through the same history, and so are served the same ads. After the last
// serving one of them does nothing, while the other goes on. That must never save it money.

const clock = new FakeClock('2026-11-10T06:00:00Z');
const { stripe, settings } = useStripe({ clock });
const app = useApp({ clock }, settings);
const { save } = useFolder();
const routes = { open: [] as string[], exercised: new Set<string>() };

const RIVAL_ITEM = 'jug';

const oneOf = fc.constantFrom;
const WAYS = ['by link', 'when it occurs', 'late', 'in a log'] as const;
const serving = fc.record({
  campaign: campaignNumber,
  count: fc.integer({ min: 2, max: 6 }),
  price: oneOf(undefined, undefined, '0.5'),
  reported: oneOf(...WAYS),
});
type Serving = typeof serving extends fc.Arbitrary<infer Value> ? Value : never;
/** `arrive` picks among the servings whose clicks are still out. */
type Step =
  | { serve: Serving }
  | { auction: { pricing_model: string; count: number } }
  | { act: Action }
  | { arrive: number }
  | { waitHours: number };

const serve = fc.record({ serve: serving });
const others = [
  { weight: 6, arbitrary: fc.record({ act: anyAction }) },
  { weight: 1, arbitrary: fc.record({ arrive: fc.nat(9) }) },
  { weight: 1, arbitrary: fc.record({ waitHours: oneOf(1, 9, 15) }) },
];
const lastArrivals = fc.array(fc.nat(9), { minLength: 12, maxLength: 12 });
const anyHistory = fc.record({
  funds: oneOf('200', '200', '8'),
  first: fc.tuple(budgets, budgets),
  shared: fc.array(fc.oneof({ weight: 7, arbitrary: serve }, ...others), {
    minLength: 6,
    maxLength: 12,
  }),
  afterwards: fc.array(fc.oneof(...others), { minLength: 3, maxLength: 7 }),
  lastArrivals,
});
/** One budget of one campaign moves around each serving, which chance alone seldom brings about. */
const budgetHistory = oneOf('budget_total', 'budget_daily').chain((field) => {
  const budget = (...amounts: string[]) =>
    oneOf(...amounts).map((amount) => ({
      budget_total: null,
      budget_daily: null,
      [field]: amount,
    }));
  const move = (...amounts: string[]) =>
    fc.record({
      act: fc.record({ route: oneOf('PATCH /campaigns/{id}'), body: budget(...amounts) }),
    });
  const round = fc.tuple(
    move('2', '5', '30'),
    serving.map((each) => ({ serve: { ...each, campaign: 0 } })),
  );
  return fc.record({
    funds: oneOf('200'),
    first: fc.tuple(budget('5')),
    shared: fc.array(round, { minLength: 2, maxLength: 4 }).map((rounds) => rounds.flat()),
    afterwards: fc.array(move('0.01', '2', '5', '30'), { minLength: 1, maxLength: 2 }),
    lastArrivals,
  });
});
/** Ads are out in every way, and then the advertiser is busy. */
const busyHistory = fc.record({
  funds: oneOf('200'),
  first: oneOf([{ budget_total: '30' }]),
  shared: oneOf(
    WAYS.map((reported) => ({ serve: { campaign: 0, count: 2, price: undefined, reported } })),
  ),
  afterwards: fc.array(fc.record({ act: anyAction }), { minLength: 8, maxLength: 12 }),
  lastArrivals,
});
const history = fc.oneof(anyHistory, budgetHistory, busyHistory);
/** The ads are won against a rival. For CPC their clicks are still out, and for CPA their orders. */
const auctionHistory = oneOf('cpc', 'cpa').chain((pricing_model) => {
  const win = fc.record({
    auction: fc.record({ pricing_model: oneOf(pricing_model), count: oneOf(1, 2, 4) }),
  });
  const act = fc.record({ act: fc.oneof(anyAction, biddingAction) });
  const terms = budgets.map((limits) => ({ ...limits, pricing_model, all_items: true }));
  return fc.record({
    funds: oneOf('200', '200', '8'),
    first: fc.tuple(terms, terms),
    shared: fc.array(fc.tuple(act, win), { minLength: 2, maxLength: 3 }).map((all) => all.flat()),
    afterwards: fc.array(fc.oneof({ weight: 8, arbitrary: act }, ...others.slice(1)), {
      minLength: 3,
      maxLength: 6,
    }),
    lastArrivals: fc.array(fc.nat(9), { minLength: 3, maxLength: 3 }),
  });
});
interface History {
  funds: string;
  first: readonly object[];
  shared: readonly Step[];
  afterwards: readonly Step[];
  lastArrivals: readonly number[];
}

class Advertiser {
  served = 0;
  private readonly out: (() => Promise<unknown>)[] = [];

  private constructor(private readonly manager: Manager) {}

  static async create({ funds, first }: History) {
    const { id } = await app.api.createAdvertiser({ funds });
    await putItems(app.api, id, [ITEM]);
    const manager = new Manager(app, await app.api.as('manager', id), id, [], routes, stripe);
    for (const [number, terms] of first.entries()) {
      const fields = {
        ...terms,
        landing_url: LANDING_URL,
        external_id: manager.externalId(number),
      };
      manager.campaignIds.push((await app.api.createCampaign(id, fields)).id);
    }
    return new Advertiser(manager);
  }

  async take(step: Step) {
    if ('serve' in step) await this.serve(step.serve);
    if ('auction' in step) await this.win(step.auction);
    if ('act' in step) await this.manager.perform(step.act);
    if ('arrive' in step) await this.out.splice(step.arrive % this.out.length, 1)[0]?.();
  }

  async balance() {
    return Number((await app.api.account(this.manager.advertiserId)).balance);
  }

  private async win({ pricing_model, count }: { pricing_model: string; count: number }) {
    const { advertiserId } = this.manager;
    const candidates = [{ item: ITEM, advertiser_id: advertiserId }, RIVAL_ITEM];
    const reports: (() => Promise<unknown>)[] = [];
    await catchUp(app);
    for (let held = 0; held < count; held++) {
      const visitor = randomUUID();
      const [won] = await auction(app.api, candidates, { pricing_model, visitor, slots: 1 });
      if (won?.advertiser_id !== advertiserId) continue;
      const click = () => open(won.links.click);
      const purchase = () => buy(app.api, order(visitor, { lines: [{ item: ITEM, value: '9' }] }));
      if (pricing_model === 'cpa') await click();
      reports.push(pricing_model === 'cpa' ? purchase : click);
    }
    this.served += reports.length;
    this.out.push(async () => {
      for (const report of reports) await report();
    });
  }

  private async serve({ campaign, count, price, reported }: Serving) {
    const id = this.manager.campaignId(campaign);
    const request = {
      campaigns: Array(count).fill({ id, price, landing_url: LANDING_URL }),
      links: 'browser',
    };
    const { results } = await app.api.ok('POST', '/eligibility', request);
    const ads = results.filter(({ eligible }: any) => eligible);
    if (ads.length === 0) return;
    this.served += ads.length;

    const served_at = clock.now();
    const clicks = (fields: object) =>
      ads.map(() => ({ id: randomUUID(), kind: 'click', price, served_at, ...fields }));
    const { external_id } = await app.api.campaign(id);
    const logged = {
      occurred_at: served_at,
      ...(external_id ? { campaign_external_id: external_id } : { campaign_id: id }),
    };
    const reports = {
      'by link': () => Promise.all(ads.map(({ links }: any) => open(links.click))),
      'when it occurs': () => app.api.send(...clicks({ campaign_id: id })),
      late: () => app.api.send(...clicks({ campaign_id: id, occurred_at: served_at })),
      'in a log': () =>
        importAsJson(app, [
          'events',
          save(
            clicks(logged)
              .map((row: object) => JSON.stringify(row))
              .join('\n'),
          ),
          '--absorb',
        ]),
    };
    this.out.push(reports[reported]);
  }
}

async function compare(drawn: History) {
  const [idle, active] = [await Advertiser.create(drawn), await Advertiser.create(drawn)];
  const take = async (step: Step, ...advertisers: Advertiser[]) => {
    // At least a second, so that eligibility has seen the step before.
    clock.advance('waitHours' in step ? step.waitHours * 3_600_000 : 1_000);
    for (const each of advertisers) await each.take(step);
  };
  for (const step of drawn.shared) await take(step, idle, active);
  for (const step of drawn.afterwards) await take(step, active, ...('act' in step ? [] : [idle]));
  for (const arrive of drawn.lastArrivals) await take({ arrive }, idle, active);

  expect(active.served).toBe(idle.served);
  const [left, leftIfIdle] = [await active.balance(), await idle.balance()];
  expect(left).toBeLessThanOrEqual(leftIfIdle);
  return leftIfIdle < Number(drawn.funds);
}

async function expectNoSaving(histories: fc.Arbitrary<History>, numRuns: number) {
  let billedRuns = 0;
  await fc.assert(
    fc.asyncProperty(histories, async (drawn) => void (billedRuns += Number(await compare(drawn)))),
    { seed: 20261110, numRuns, endOnFailure: true },
  );
  expect(billedRuns).toBeGreaterThan(numRuns / 2);
  expect(await app.verify()).toEqual([]);
}

beforeAll(async () => {
  for (const model of ['cpc', 'cpa'])
    await app.api.ok('PUT', `/rate-card/EUR/${model}`, { rate: '0.5' });
  routes.open = await routesOpenToAdvertisers(app);
});

it('never bills less for served ads because of what their advertiser did afterwards', async () => {
  await expectNoSaving(history, 45);
  // A route that is newly open to advertisers needs an action in advertiser-actions.ts.
  expect([...routes.exercised].sort()).toEqual(routes.open.toSorted());
}, 180_000);

it('nor for the clicks and sales of ads that were won in auctions', async () => {
  // Otherwise a tie between an advertiser's own campaigns could go differently for the two.
  jest.spyOn(TieTurns.prototype, 'next').mockReturnValue(0);
  for (const pricing_model of ['cpc', 'cpa'])
    await biddingCampaign(app.api, { [RIVAL_ITEM]: '0.7' }, { pricing_model });
  await expectNoSaving(auctionHistory, 20);
}, 180_000);
