import { useFinanceApp } from '@test/finance-app';
import { whileHolding } from '@test/waiting';
import { MergeCurrencyTotalsJob } from '../../libs/billing/src/charging/presentation/merge-currency-totals.job';

const { app, open } = useFinanceApp();
const spend = async (query: string) => (await app.api.ok('GET', `/reports/spend?${query}`)).data;
const on = (day: string) => ({ occurred_at: `2026-${day}T12:00:00Z` });

it('gives the same totals before and after their parts are merged, less reversals', async () => {
  const [one, two, yen] = [
    await open({ funds: '100' }),
    await open({ funds: '3' }),
    await open({ funds: '100', currency: 'JPY', campaign: { rate: '1' } }),
  ];
  for (const books of [one, two, yen]) await books.click({ id: 'a', quantity: 5, ...on('12-01') });
  await one.click({ quantity: 7, ...on('12-02') });
  await one.reverse({ event_ids: ['a'] });
  const expected = [
    {
      day: '2026-12-01',
      currency: 'EUR',
      clicks: 5,
      billed: '3.00',
      absorbed: '2.00',
      reversed: '5.00',
    },
    { day: '2026-12-01', currency: 'JPY', clicks: 5, billed: '5' },
    { day: '2026-12-02', currency: 'EUR', clicks: 7, billed: '7.00' },
  ];
  expect(await spend('group_by=day')).toMatchObject(expected);
  const job = app.nest.get(MergeCurrencyTotalsJob);
  await Promise.all([job.run(), job.run()]);
  await job.run();
  expect(await spend('group_by=day')).toMatchObject(expected);
  expect(await app.sql('SELECT FROM billing.currency_totals')).toHaveLength(3);
});

it('charges, reverses and merges while another transaction holds the day’s parts', async () => {
  const books = await open({ funds: '100' });
  const job = app.nest.get(MergeCurrencyTotalsJob);
  await books.click({ id: 'a', quantity: 2, ...on('12-03') });
  await whileHolding(app.pool, 'SELECT FROM billing.currency_totals FOR UPDATE', async () => {
    await books.click({ quantity: 3, ...on('12-03') });
    await books.reverse({ event_ids: ['a'] });
    await job.run();
  });
  await job.run();
  expect(
    await app.sql(`SELECT billed::integer FROM billing.currency_totals WHERE day = '2026-12-03'`),
  ).toEqual([{ billed: 3 }]);
});

it('ranks campaigns by the period, whatever they spent outside it', async () => {
  const books = await open({ funds: '100000' });
  const add = async (name: string, clicks: Record<string, number>) => {
    const campaign_id = await books.addCampaign({ name });
    for (const [day, quantity] of Object.entries(clicks))
      await books.click({ campaign_id, quantity, ...on(day) });
  };
  await add('Ended', { '09-01': 990 });
  for (let count = 1; count <= 10; count++)
    await add(`Old ${count}`, { '09-01': 900, '10-01': count });
  await add('New', { '10-02': 50 });
  await add('As much as the best old one', { '10-02': 10 });
  const ranking = async (top: number, to: string) =>
    (await spend(`group_by=campaign&from=2026-10-01&to=${to}&top=${top}`)).map(
      (row) => row.campaign_name,
    );
  const all = await ranking(100, '2026-10-31');
  expect(all).toHaveLength(12);
  expect(all.slice(0, 3)).toEqual(['New', 'As much as the best old one', 'Old 10']);
  // A period that ended long ago is ranked in another way than a recent one.
  for (const to of ['2026-10-31', '2026-11-30'])
    for (const top of [1, 2, 3, 12]) expect(await ranking(top, to)).toEqual(all.slice(0, top));
});

it('pages through one kind of event over days that lack it, or have only reversed ones', async () => {
  const books = await open({ funds: '100' });
  for (const [day, kind] of ['impression', 'click', 'impression', 'click', 'impression'].entries())
    await books.click({ id: `e${day}`, kind, ...on(`12-0${day + 1}`) });
  await books.reverse({ event_ids: ['e1'] });
  const list = (query: string) =>
    app.api.ok('GET', `/campaigns/${books.campaignId}/events?kind=click&${query}`);
  const first = await list('limit=1&order=asc');
  expect(first.data).toMatchObject([{ id: 'e1' }]);
  expect(await list(`limit=1&order=asc&cursor=${first.next_cursor}`)).toMatchObject({
    data: [{ id: 'e3' }],
    next_cursor: null,
  });
  expect(await list('from=2026-12-05')).toMatchObject({ data: [], next_cursor: null });
  const exported = (query: string) => list(`format=csv&${query}`);
  expect((await exported('order=asc')).match(/\be\d\b/g)).toEqual(['e1', 'e3']);
  expect((await exported('from=2026-12-05')).trim().split('\n')).toHaveLength(1);
});

it('pages through a rare kind of event past busy, quiet and empty days', async () => {
  const books = await open({ funds: '100' });
  const clickDays = ['09-20', '09-21', '09-24', '10-15', '10-15', '10-17', '11-30', '12-04'];
  const impressions = {
    '09-19': 5000,
    '09-22': 5000,
    '09-25': 9,
    '10-15': 5000,
    '10-16': 9,
    '12-02': 5000,
  };
  for (const [day, quantity] of Object.entries(impressions))
    await books.click({ kind: 'impression', quantity, ...on(day) });
  for (const [n, day] of clickDays.entries()) await books.click({ id: `c${n}`, ...on(day) });
  async function listed(query: string) {
    const ids: string[] = [];
    for (let cursor = ''; ;) {
      const page = await app.api.ok(
        'GET',
        `/campaigns/${books.campaignId}/events?kind=click&${query}${cursor}`,
      );
      ids.push(...page.data.map(({ id }: any) => id));
      if (!page.next_cursor) return ids;
      cursor = `&cursor=${page.next_cursor}`;
    }
  }
  const all = clickDays.map((_, n) => `c${n}`);
  for (const limit of [1, 3, 50]) {
    expect(await listed(`order=asc&limit=${limit}`)).toEqual(all);
    expect(await listed(`order=desc&limit=${limit}`)).toEqual([...all].reverse());
  }
  expect(await listed('order=asc&limit=2&from=2026-09-21&to=2026-10-16')).toEqual(all.slice(1, 5));
  expect(await listed('order=desc&limit=2&from=2026-09-22&to=2026-10-16')).toEqual([
    'c4',
    'c3',
    'c2',
  ]);
});
