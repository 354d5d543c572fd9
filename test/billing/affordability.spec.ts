import { randomUUID } from 'node:crypto';
import { fromDecimal } from '@adtill/kernel';
import { trailOf } from '@test/activity';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { CampaignStore } from '../../libs/billing/src/campaigns/application/campaign.store';

const DAY_MS = 86_400_000;
const clock = new FakeClock('2026-03-10T12:00:00Z');
const app = useApp({ clock });

const [TOTAL, DAILY, FUNDS] = [
  'campaign.budget_spent total',
  'campaign.budget_spent daily',
  'funds.spent',
];

/** The "spent" alerts, of budgets or funds, that `work` raises. */
async function spentBy(work: () => Promise<unknown>) {
  const entries = (await trailOf(app, work)).filter(({ action }) => action.endsWith('spent'));
  return entries.map(({ action, after }) => [action, after.period].join(' ').trim());
}

async function campaignOf(owner: string, terms = {}) {
  const { id } = await app.api.createCampaign(owner, terms);
  return {
    spend: (quantity: number, fields = {}) =>
      spentBy(() => app.api.send(click(id, { quantity, ...fields }))),
    revise: (body: object) => spentBy(() => app.api.ok('PATCH', `/campaigns/${id}`, body)),
    move: (action: string) => spentBy(() => app.api.ok('POST', `/campaigns/${id}/${action}`)),
    /** Eligibility and the campaign's `delivery` must agree on it. */
    reason: async () => {
      clock.advance(250);
      const { results } = await app.api.ok('POST', '/eligibility', { campaigns: [{ id }] });
      const { delivery } = await app.api.campaign(id);
      expect(results).toMatchObject([delivery]);
      return delivery.reason;
    },
  };
}

async function start(funds: string, terms = {}) {
  const { id: owner } = await app.api.createAdvertiser({ funds });
  const post = (path: string, body: object) =>
    spentBy(() =>
      app.api.ok('POST', `/advertisers/${owner}/${path}`, { reference: randomUUID(), ...body }),
    );
  return { owner, post, ...(await campaignOf(owner, terms)) };
}

describe('a budget', () => {
  it('of 0.01 shows no ad at a rate of 1000, and tells so from the start', async () => {
    let campaign!: Awaited<ReturnType<typeof start>>;
    const create = async () =>
      (campaign = await start('5000', { rate: '1000', budget_total: '0.01' }));
    expect(await spentBy(create)).toEqual([TOTAL]);
    expect(await campaign.reason()).toBe('budget_total_exceeded');
    expect(await campaign.spend(1)).toEqual([]);
  });

  it.each([
    ['budget_total', TOTAL],
    ['budget_daily', DAILY],
  ])('is spent, once, when %s no longer covers a click', async (budget, alert) => {
    const { spend, reason, revise } = await start('100', { rate: '3', [budget]: '10' });
    expect([await spend(2), await reason()]).toEqual([[], null]);
    expect([await spend(1), await reason()]).toEqual([[alert], `${budget}_exceeded`]);
    expect(await revise({ name: 'Renamed' })).toEqual([]);
    expect(await spend(1)).toEqual([]);
  });

  it('is spent by a raised rate, and usable again after a lowered one', async () => {
    const { spend, reason, revise } = await start('100', { budget_total: '10' });
    await spend(5);
    expect([await revise({ rate: '5' }), await reason()]).toEqual([[], null]);
    expect([await revise({ rate: '5.01' }), await reason()]).toEqual([
      [TOTAL],
      'budget_total_exceeded',
    ]);
    expect(await revise({ rate: '6' })).toEqual([]);
    expect([await revise({ rate: '2' }), await reason()]).toEqual([[], null]);
    expect(await spend(2)).toEqual([TOTAL]);
  });

  it('for the day that is below one click is told of once each day', async () => {
    const { spend, revise } = await start('100', { budget_daily: '1' });
    expect([await revise({ rate: '2' }), await spend(1)]).toEqual([[DAILY], []]);
    clock.advance(DAY_MS);
    expect([await spend(1, { price: '0.1' }), await spend(1)]).toEqual([[DAILY], []]);
    clock.advance(DAY_MS);
    expect([await revise({ name: 'Renamed' }), await spend(1)]).toEqual([[DAILY], []]);
  });
});

describe('funds', () => {
  it('are not needed at a rate of zero, after a sponsorship fee', async () => {
    const { post, reason } = await start('100', { rate: '0' });
    expect(await post('fees', { amount: '100', description: 'Sponsorship' })).toEqual([FUNDS]);
    expect(await reason()).toBeNull();
  });

  it('are spent, once, when they no longer cover a click', async () => {
    const { spend, reason, post } = await start('10', { rate: '3' });
    expect([await spend(3), await reason()]).toEqual([[FUNDS], 'out_of_funds']);
    expect(await post('payments', { amount: '1' })).toEqual([]);
    expect(await spend(1)).toEqual([]);
    expect([await post('payments', { amount: '4' }), await reason()]).toEqual([[], null]);
    expect(await spend(1)).toEqual([FUNDS]);
  });

  it('are spent by a fee or a raised rate, and usable again after a lowered rate', async () => {
    const { post, revise, move } = await start('10', { rate: '3' });
    expect(await post('fees', { amount: '8', description: 'Newsletter' })).toEqual([FUNDS]);
    expect([await move('pause'), await move('resume')]).toEqual([[], []]);
    expect(await revise({ rate: '2' })).toEqual([]);
    expect(await revise({ rate: '2.01' })).toEqual([FUNDS]);
  });

  it('are spent by a lowered credit limit', async () => {
    const { owner } = await start('1', { rate: '3' });
    const limit = (credit_limit: string) =>
      spentBy(() => app.api.ok('PATCH', `/advertisers/${owner}/account`, { credit_limit }));
    expect([await limit('2'), await limit('1')]).toEqual([[], [FUNDS]]);
  });

  it.each(['paused', 'spent'])('last until a cheaper campaign is %s', async (end) => {
    const { owner, spend } = await start('10', { rate: '4' });
    const cheap = await campaignOf(owner, { pricing_model: 'cpm', rate: '5', budget_total: '1' });
    await campaignOf(owner, { rate: '0' });
    expect(await spend(2)).toEqual([]);
    const alerts =
      end === 'paused' ? cheap.move('pause') : cheap.spend(200, { kind: 'impression' });
    expect((await alerts).filter((alert) => alert !== TOTAL)).toEqual([FUNDS]);
  });
});

describe('the SQL that looks for a campaign short of funds', () => {
  const day = (offset: number) =>
    new Date(clock.now().getTime() + offset * DAY_MS).toISOString().slice(0, 10);
  const reason = { reason: 'Review' };

  it.each<[string, boolean, () => object, string?, object?]>([
    ['costs all the funds', false, () => ({ rate: '1' })],
    ['costs more', true, () => ({ rate: '1.000001' })],
    [
      'costs all the funds for an impression',
      false,
      () => ({ pricing_model: 'cpm', rate: '1000' }),
    ],
    ['costs more for an impression', true, () => ({ pricing_model: 'cpm', rate: '1000.01' })],
    ['is free', false, () => ({ rate: '0' })],
    ['has the budget for just one click', true, () => ({ budget_total: '2' })],
    ['starts tomorrow', false, () => ({ starts_on: day(1) })],
    ['ends today', true, () => ({ ends_on: day(0) })],
    ['has ended', false, () => ({ starts_on: day(-2), ends_on: day(-1) })],
    ['has spent its budget', false, () => ({ budget_total: '0.99' })],
    ['is paused', false, () => ({}), '/campaigns/:id/pause'],
    ['is archived', false, () => ({}), '/campaigns/:id/archive'],
    ['is suspended', false, () => ({}), '/campaigns/:id/suspend', reason],
    ['has a suspended advertiser', false, () => ({}), '/advertisers/:owner/suspend', reason],
  ])('agrees with the domain about one that %s', async (_, isShort, terms, ...then) => {
    const [action, body] = then;
    const { id: owner } = await app.api.createAdvertiser({ funds: '1' });
    const { id } = await app.api.createCampaign(owner, { rate: '2', ...terms() });
    if (action) await app.api.ok('POST', action.replace(':id', id).replace(':owner', owner), body);
    const { delivery } = await app.api.campaign(id);
    const inSql = await app.nest
      .get(CampaignStore)
      .areShortOfFunds(owner, day(0), fromDecimal('1'));
    expect([inSql, delivery.reason === 'out_of_funds']).toEqual([isShort, isShort]);
  });
});

it('leaves books that agree', async () => {
  expect(await app.verify()).toEqual([]);
});
