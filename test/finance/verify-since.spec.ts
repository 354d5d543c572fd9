import { BillingPort } from '@adtill/billing';
import { FakeClock, useApp } from '@test/app';
import { runCli } from '@test/cli';
import { openBooks, SELLER } from '@test/finance';
import { updateSums } from '@test/sums';

const clock = new FakeClock('2026-10-10T12:00:00Z');
const app = useApp({ clock });

const sinceNovember = async () =>
  (await app.nest.get(BillingPort).verifySince('2026-11')).differences;

/** Runs `look` while the table is changed. */
async function whileTampered<T>(statement: string, look: () => Promise<T>) {
  const table = /billing\.\w+/.exec(statement)![0];
  await app.tamper(`CREATE TABLE public.sound AS TABLE ${table}; ${statement}`);
  try {
    return await look();
  } finally {
    await app.tamper(
      `DELETE FROM ${table}; INSERT INTO ${table} TABLE public.sound; DROP TABLE public.sound`,
    );
  }
}

beforeAll(async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(app.api, {
    account: { credit_limit: '500', tax_rate: '20' },
    campaign: { budget_daily: '100' },
  });
  for (const [month, next] of [
    ['2026-10', '2026-11'],
    ['2026-11', '2026-12'],
  ] as const) {
    await books.click({ quantity: 10, item: 'sku' });
    await books.click({ quantity: 5 });
    await books.post('payments', { amount: '4' });
    clock.set(`${next}-10T12:00:00Z`);
    const [invoice] = (await books.close(month)).invoices;
    await books.discount(invoice.id, '1');
    if (month === '2026-10') await books.click({ occurred_at: '2026-10-20T12:00:00Z' });
  }
  await updateSums(app);
  await books.click({ quantity: 2 });
});

it.each([
  `UPDATE billing.events SET quantity = 9 WHERE day = '2026-11-10'`,
  `UPDATE billing.events SET quantity = 9 WHERE late_month = '2026-11'`,
  `DELETE FROM billing.events WHERE day = '2026-12-10'`,
  `UPDATE billing.daily_totals SET clicks = 9 WHERE day = '2026-11-10'`,
  `DELETE FROM billing.daily_totals WHERE day = '2026-10-20'`,
  `DELETE FROM billing.item_totals WHERE day = '2026-11-10'`,
  `UPDATE billing.currency_totals SET billed = 9 WHERE day = '2026-11-10'`,
  `UPDATE billing.terms SET budget_daily = 12`,
  `UPDATE billing.postings SET balance_after = balance_after + 1 WHERE counts_on >= '2026-11-01'`,
  `DELETE FROM billing.postings WHERE other_kind = 'payment' AND counts_on = '2026-11-10'`,
  `DELETE FROM billing.postings WHERE other_kind IS NULL AND counts_on = '2026-12-10'`,
  `UPDATE billing.postings SET tax = NULL, bank_fees = tax WHERE other_kind = 'tax' AND counts_on = '2026-12-10'`,
  `UPDATE billing.movements SET amount = 9 WHERE date = '2026-11-10'`,
  `UPDATE billing.accounts SET balance = 9`,
  `UPDATE billing.invoices SET total = 9 WHERE month = '2026-11'`,
  `DELETE FROM billing.invoices WHERE month = '2026-11'`,
  `DELETE FROM billing.invoices WHERE month = '2026-10' AND kind = 'credit_note'`,
  `UPDATE billing.ledger_sums SET debit = 9 WHERE span = 'day' AND starts_on = '2026-11-10'`,
  `UPDATE billing.ledger_sums SET debit = 9 WHERE span = 'year'`,
  `UPDATE billing.account_sums SET first_posting = first_posting + 2 WHERE starts_on >= '2026-11-01'`,
  `DELETE FROM billing.account_sums WHERE starts_on >= '2026-11-01'`,
  `UPDATE billing.charge_sums SET receivable = 9 WHERE span = 'month' AND starts_on = '2026-11-01'`,
])('notices %s', async (statement) => {
  expect(await whileTampered(statement, sinceNovember)).not.toEqual([]);
});

it.each([
  `UPDATE billing.events SET quantity = 9 WHERE day = '2026-10-10'`,
  `UPDATE billing.postings SET balance_after = 9 WHERE number = 1`,
  `UPDATE billing.movements SET amount = 9 WHERE date = '2026-10-10'`,
  `UPDATE billing.ledger_sums SET debit = 9 WHERE span = 'day' AND starts_on = '2026-10-10'`,
])('leaves it to the full check to notice %s', async (statement) => {
  await whileTampered(statement, async () => {
    expect(await sinceNovember()).toEqual([]);
    expect(await app.verify()).not.toEqual([]);
  });
});

it('says which months and checks it covered, and refuses what is no date or is yet to come', async () => {
  const run = (...args: string[]) => runCli(['verify', '--since', ...args], app.env);
  const { status, stdout } = await run('2020-11-15');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Checked:\n.*daily totals equal events.*need all history:\n.*no total budget is exceeded.*\n\nThe checks that ran found no difference from 2020-11-01 on\. Earlier months were not checked\.\n$/s,
  );
  const broken = await whileTampered('UPDATE billing.accounts SET balance = 9', () =>
    run('2020-11', '--json'),
  );
  expect(broken.status).toBe(1);
  expect(JSON.parse(broken.stdout)).toMatchObject({
    ok: false,
    since: '2020-11-01',
    differences: [{ check: 'each account has the balance of its last posting' }],
    skipped: expect.arrayContaining(['card payments and bank lines equal the books']),
  });
  for (const since of ['last week', '2206-11']) {
    const refused = await run(since);
    expect(refused.status).not.toBe(0);
    expect(refused.stderr).toContain('--since');
  }
});
