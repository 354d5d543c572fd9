import { camt, useBankApp } from '@test/bank';
import { NOVEMBER } from '@test/finance-app';

const { app, clock, open, invoiced, upload, act } = useBankApp();
const attention = (what: string, api = app.api) => api.ok('GET', `/${what}/attention`);

it('counts every overdue invoice, shows the oldest, and shows an advertiser only its own', async () => {
  const all = [];
  for (let count = 0; count < 5; count++) all.push(await invoiced());
  expect(await attention('invoices')).toEqual({ overdue: { count: 0, data: [] } });
  clock.set('2027-03-01T12:00:00Z');
  await app.api.pay(all[0].books.id, '120');
  expect(await attention('invoices')).toMatchObject({
    overdue: { count: 4, data: all.slice(1, 4).map(({ id }) => ({ id, amount_due: '120.00' })) },
  });
  expect(await attention('invoices', await app.api.as('viewer', all[4].books.id))).toMatchObject({
    overdue: { count: 1, data: [{ id: all[4].id }] },
  });
});

it('counts the advertisers that a close would hold', async () => {
  const account = { credit_limit: '500', tax_rate: '19' };
  const homeless = (name: string) => open({ name, account: { ...account, address: null } });
  await homeless('Idle');
  await (await homeless('Only this month')).click();
  await (await open({ name: 'Complete', account })).click(NOVEMBER);
  await (await homeless('A, long ago')).click({ occurred_at: '2026-08-10T12:00:00Z' });
  await (await open({ name: 'B, in dollars', currency: 'USD', account })).click(NOVEMBER);
  clock.set(NOVEMBER.occurred_at);
  await (await homeless('C, with a fee')).post('fees', { amount: '5', description: 'Newsletter' });
  const moved = await open({ name: 'D, closed before', account });
  await moved.click({ occurred_at: '2026-10-10T12:00:00Z' });
  await moved.close('2026-10');
  await moved.click();
  await moved.change({ address: null });
  clock.set('2026-12-10T12:00:00Z');

  expect((await attention('accounts')).held).toMatchObject({
    count: 4,
    data: [
      { name: 'A, long ago', missing_details: ['address'] },
      { name: 'B, in dollars', missing_details: ['exchange_rate'] },
      { name: 'C, with a fee', missing_details: ['address'] },
    ],
  });
  await app.api.ok('PUT', '/exchange-rates/2026-11/USD', { rate: '0.9' });
  const run = await app.api.ok('POST', '/invoice-runs', { month: '2026-11' });
  expect(run.skips.filter(({ reason }) => reason === 'details_missing')).toHaveLength(3);
  expect((await attention('accounts')).held.count).toBe(3);
});

it('counts the unmatched bank lines', async () => {
  await upload(camt(['1', '2', '3', '4', '5'].map((amount) => ({ amount, text: 'Unknown' }))));
  const { unmatched } = await attention('bank-lines');
  expect([unmatched.count, unmatched.data.length]).toEqual([5, 3]);
  await act(unmatched.data[0], 'ignore', { reason: 'Interest' });
  expect((await attention('bank-lines')).unmatched.count).toBe(4);
});

it('reads the accounts of some advertisers in one request', async () => {
  const [, two, three] = [
    await open(),
    await open({ account: { payment_terms_days: 7 } }),
    await open(),
  ];
  expect((await app.api.ok('GET', `/accounts?ids=${three.id},${two.id}`)).data).toMatchObject([
    { advertiser_id: two.id, payment_terms_days: 7 },
    { advertiser_id: three.id },
  ]);
});
