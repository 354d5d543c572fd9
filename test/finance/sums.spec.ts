import { useFinanceApp } from '@test/finance-app';
import { expectReportsToEqualTheRows } from '@test/plain-books';
import { updateSums } from '@test/sums';
import { whileHolding } from '@test/waiting';

const { app, clock, open } = useFinanceApp();
const on = (day: string) => ({ occurred_at: `${day}T12:00:00Z` });
const unsummed = () =>
  app.sql(`
    SELECT FROM billing.accounts a LEFT JOIN billing.summed_postings s USING (advertiser_id)
    WHERE a.last_posting > coalesce(s.last_posting, 0)`);

it('counts back-dated and deferred postings across a year’s end, summed or not', async () => {
  const books = await open({ account: { credit_limit: '500', tax_rate: '20' } });
  const expectExact = () =>
    expectReportsToEqualTheRows(app, books.id, [
      { from: '2026-11-30', to: '2026-11-30' },
      { from: '2026-12-01', to: '2026-12-31' },
      { from: '2026-12-31', to: '2027-01-01' },
      { from: '2027-01-02', to: '2027-02-10' },
    ]);
  await books.click({ quantity: 7, ...on('2026-11-30') });
  await books.close('2026-11');
  await updateSums(app);
  clock.set('2027-02-10T12:00:00Z');
  await app.api.ok('PUT', '/books', { locked_through: '2026-12-30' });
  for (const day of ['2027-02-10', '2027-01-01', '2026-12-31', '2026-11-30']) {
    await books.click({ quantity: 3, ...on(day) });
    await books.post('payments', { amount: '2', received_on: day });
  }
  await books.close('2027-01');
  await expectExact();
  await updateSums(app);
  expect(await unsummed()).toEqual([]);
  await expectExact();
  expect((await app.api.ok('GET', '/reports/trial-balance?to=9999-12-31')).data).toEqual(
    (await app.api.ok('GET', '/reports/trial-balance')).data,
  );
  await app.api.ok('PUT', '/books', { locked_through: null });
});

it('ages an old unpaid invoice behind many that were paid by name', async () => {
  const books = await open({ account: { credit_limit: '500' } });
  for (let count = 0; count < 6; count++) {
    clock.advance(86_400_000);
    const fee = { amount: '10', description: 'Banner', invoice_now: true };
    const { invoice_id } = (await books.post('fees', fee)).body;
    if (count > 0) await books.post('payments', { amount: '10', invoice_id });
  }
  const { data } = await app.api.ok('GET', '/reports/receivables?to=2027-01-11');
  expect(data.find((row: any) => row.advertiser_id === books.id)).toMatchObject({
    overdue_1_30: '10.00',
    total: '10.00',
  });
});

it('shows each confirmed click once while two jobs sum and more clicks arrive', async () => {
  const books = await open({ funds: '1000', currency: 'CHF' });
  const revenue = async () =>
    (await app.api.ok('GET', '/reports/trial-balance')).data.find(
      ({ currency, account }: any) => currency === 'CHF' && account === 'revenue',
    ).credit;
  let isCharging = true;
  const keepSumming = async () => {
    while (isCharging) await updateSums(app);
  };
  const charge = async () => {
    for (let count = 1; count <= 25; count++) {
      await books.click();
      expect(await revenue()).toBe(`${count}.00`);
    }
  };
  await Promise.all([charge().finally(() => (isCharging = false)), keepSumming(), keepSumming()]);
});

it('sums while an account is locked, and leaves the work to a job that has begun', async () => {
  const books = await open({ funds: '10' });
  await whileHolding(app.pool, 'SELECT FROM billing.summed_invoices FOR UPDATE', async () => {
    await books.click();
    await updateSums(app);
  });
  expect(await unsummed()).not.toEqual([]);
  await whileHolding(app.pool, 'SELECT FROM billing.accounts FOR UPDATE', () => updateSums(app));
  expect(await unsummed()).toEqual([]);
});
