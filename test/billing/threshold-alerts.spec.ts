import { randomUUID } from 'node:crypto';
import { CommandBus } from '@nestjs/cqrs';
import { trailOf } from '@test/activity';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { INVOICEABLE, openBooks, SELLER } from '@test/finance';
import { ExpirePromoCredits } from '../../libs/billing/src/funds/application/expire-promo-credits';
import { NoteOverdueInvoices } from '../../libs/billing/src/invoicing/application/note-overdue-invoices';

const DAY_MS = 86_400_000;
const clock = new FakeClock('2026-03-10T12:00:00Z');
const app = useApp({ clock });

async function alertsOf(work: () => Promise<unknown>) {
  const entries = (await trailOf(app, work)).filter(({ actor }) => actor === 'system');
  return entries.map(({ action, after }) => [action, after?.period].join(' ').trim());
}

async function start(funds: string | null, terms = {}) {
  const { id } = await app.api.createAdvertiser({ funds });
  const campaign = (await app.api.createCampaign(id, terms)).id;
  const post = (path: string, body: object) =>
    app.api.ok('POST', `/advertisers/${id}/${path}`, { reference: randomUUID(), ...body });
  return {
    id,
    campaign,
    post,
    spend: (quantity: number, fields = {}) =>
      alertsOf(() => app.api.send(click(campaign, { quantity, ...fields }))),
    move: (path: string, body: object) => alertsOf(() => post(path, body)),
    revise: (body: object) => alertsOf(() => app.api.ok('PATCH', `/campaigns/${campaign}`, body)),
    settle: (body: object) =>
      alertsOf(() => app.api.ok('PATCH', `/advertisers/${id}/account`, body)),
  };
}

describe('a total budget', () => {
  it('tells of 80% and of the end once each, and again after a raise', async () => {
    const { spend, revise } = await start('10000', { budget_total: '100' });
    expect(await spend(79)).toEqual([]);
    expect(await spend(1)).toEqual(['campaign.budget_low total']);
    expect(await spend(19)).toEqual([]);
    expect(await spend(5)).toEqual(['campaign.budget_spent total']);
    expect(await spend(5)).toEqual([]);
    expect(await revise({ budget_total: '200' })).toEqual([]);
    expect(await spend(100)).toEqual(['campaign.budget_low total', 'campaign.budget_spent total']);
  });

  it('alerts when it is lowered, and again after a reversal has freed some of it', async () => {
    const { spend, revise, move } = await start('10000', { budget_total: '100' });
    await spend(50, { id: 'bots' });
    expect(await revise({ budget_total: '60' })).toEqual(['campaign.budget_low total']);
    expect(await revise({ name: 'Renamed' })).toEqual([]);
    expect(await revise({ budget_total: '50' })).toEqual(['campaign.budget_spent total']);
    expect(await move('reversals', { reason: 'Bots', event_ids: ['bots'] })).toEqual([]);
    expect(await spend(40)).toEqual(['campaign.budget_low total']);
  });

  it('is told of once however many requests race for it', async () => {
    const { campaign } = await start('10000', { budget_total: '20' });
    const race = () => Promise.all(Array.from({ length: 40 }, () => app.api.send(click(campaign))));
    expect(await alertsOf(race)).toEqual([
      'campaign.budget_low total',
      'campaign.budget_spent total',
    ]);
  });
});

it('gives the level of each budget in a campaign’s answer', async () => {
  const terms = { rate: '2', budget_total: '100', budget_daily: '91' };
  const { campaign, spend, revise } = await start('10000', terms);
  const levelsAfter = async (change: Promise<unknown>) => {
    await change;
    const { budget_total_level, budget_daily_level } = await app.api.campaign(campaign);
    return [budget_total_level, budget_daily_level];
  };
  expect(await levelsAfter(spend(36))).toEqual(['ample', 'ample']);
  expect(await levelsAfter(spend(3))).toEqual(['ample', 'low']);
  expect(await levelsAfter(spend(1))).toEqual(['low', 'low']);
  expect(await levelsAfter(spend(5))).toEqual(['low', 'spent']);
  expect(await levelsAfter(revise({ budget_daily: null }))).toEqual(['low', 'ample']);
});

it('tells of a daily budget anew each day, and not of a day that is over', async () => {
  const { spend, revise } = await start('10000', { budget_daily: '10' });
  expect(await spend(10)).toEqual(['campaign.budget_low daily', 'campaign.budget_spent daily']);
  clock.advance(DAY_MS);
  const yesterday = clock.now().toISOString();
  clock.advance(DAY_MS);
  expect(await spend(10, { occurred_at: yesterday })).toEqual([]);
  expect(await spend(8)).toEqual(['campaign.budget_low daily']);
  expect(await revise({ budget_daily: '5' })).toEqual(['campaign.budget_spent daily']);
});

describe('funds', () => {
  it('are low at a fifth of what the last top-up left', async () => {
    const { spend, move } = await start('100');
    expect(await spend(79)).toEqual([]);
    expect(await spend(1)).toEqual(['funds.low']);
    expect(await spend(10)).toEqual([]);
    expect(await move('payments', { amount: '40' })).toEqual([]);
    expect(await spend(39)).toEqual([]);
    expect(await spend(1)).toEqual(['funds.low']);
    expect(await spend(99)).toEqual(['funds.spent']);
    expect(await spend(1)).toEqual([]);
  });

  it('fall by a fee, a refund and a void, against a threshold of one’s own', async () => {
    const { id, move, settle } = await start('100');
    expect(await settle({ low_funds_threshold: '50' })).toEqual([]);
    expect(await app.api.account(id)).toMatchObject({ low_funds_threshold: '50.00' });
    expect(await move('fees', { amount: '50', description: 'Newsletter' })).toEqual(['funds.low']);
    expect(await move('refunds', { amount: '50' })).toEqual(['funds.spent']);
    const payment = await app.api.pay(id, '80');
    const voiding = () =>
      app.api.ok('POST', `/advertisers/${id}/payments/${payment.id}/void`, { reason: 'Bounced' });
    expect(await alertsOf(voiding)).toEqual(['funds.low', 'funds.spent']);
  });

  it('fall with the credit limit', async () => {
    const { spend, settle } = await start(null);
    expect(await settle({ credit_limit: '100' })).toEqual([]);
    await spend(50);
    expect(await settle({ credit_limit: '60' })).toEqual(['funds.low']);
    expect(await settle({ credit_limit: '10' })).toEqual(['funds.spent']);
  });

  it('fall when promotional credit expires', async () => {
    const { post } = await start(null);
    await post('promo-credits', {
      amount: '10',
      expires_on: clock.now().toISOString().slice(0, 10),
    });
    clock.advance(DAY_MS);
    const expire = () =>
      app.nest.get(CommandBus).execute(new ExpirePromoCredits({ actor: 'timer' }));
    expect(await alertsOf(expire)).toEqual(['promo_credit.expired', 'funds.low', 'funds.spent']);
  });
});

it('does not tell again of spent funds when an invoice’s rounding frees a sliver', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(app.api, { funds: '50', account: { tax_rate: '19' } });
  await books.click({ quantity: 500, occurred_at: '2026-02-10T12:00:00Z' });
  const closeAndSpend = async () => {
    await books.close('2026-02');
    expect(Number((await books.account()).available)).toBeGreaterThan(0);
    await books.change({ billing_email: 'accounts@example.com' });
    await books.click();
  };
  expect(await alertsOf(closeAndSpend)).toEqual([]);
  await app.api.pay(books.id, '10');
  expect(await alertsOf(() => books.click({ quantity: 20 }))).toEqual(['funds.low', 'funds.spent']);
});

it('tells once of an invoice that falls overdue, and never of a paid one', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const fee = { amount: '10', description: 'Newsletter', invoice_now: true };
  const prepaid = await start('100');
  await prepaid.settle(INVOICEABLE);
  await prepaid.post('fees', fee);
  const { id, post, settle } = await start(null);
  await settle({ ...INVOICEABLE, credit_limit: '100' });
  const { invoice_id } = await post('fees', fee);
  const note = () => app.nest.get(CommandBus).execute(new NoteOverdueInvoices());
  expect(await trailOf(app, note)).toEqual([]);
  clock.advance(32 * DAY_MS);
  expect(await trailOf(app, () => Promise.all([note(), note()]))).toMatchObject([
    { action: 'invoice.overdue', subject_id: invoice_id, after: { amount_due: '10.00' } },
  ]);
  await app.api.pay(id, '1');
  expect(await trailOf(app, note)).toEqual([]);
  expect(await app.verify()).toEqual([]);
});
