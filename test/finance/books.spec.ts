import { randomUUID } from 'node:crypto';
import { fromDecimal } from '@adtill/kernel';
import { FakeClock, useApp } from '@test/app';
import { openBooks, SELLER } from '@test/finance';

const clock = new FakeClock('2026-10-05T12:00:00Z');
const app = useApp({ clock });
const NOVEMBER = 'from=2026-11-01&to=2026-11-30';
const PERIODS = ['', NOVEMBER, 'from=2026-12-01', 'to=2026-10-31'];

type Books = Awaited<ReturnType<typeof openBooks>>;
let euro: Books;
let yen: Books;

const rows = async (path: string): Promise<any[]> => (await app.api.ok('GET', path)).data;
const total = (list: any[], column: string) =>
  list.reduce((sum, row) => sum + fromDecimal(row[column] ?? '0'), 0n);
const net = (list: any[]) => total(list, 'debit') - total(list, 'credit');
const where = (list: any[], fields: object) =>
  list.filter((row) => Object.entries(fields).every(([name, value]) => row[name] === value));
const on = (day: string) => clock.set(`${day}T12:00:00Z`);

beforeAll(async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  euro = await openBooks(app.api, {
    account: { credit_limit: '1000', tax_rate: '20', payment_terms_days: 14 },
    campaign: { rate: '1.005' },
  });
  yen = await openBooks(app.api, {
    name: '=山田',
    country: 'JP',
    currency: 'JPY',
    time_zone: 'Asia/Tokyo',
    campaign: { name: '春', rate: '10.5' },
  });
  await euro.click({ quantity: 100 });
  on('2026-11-02');
  await euro.close('2026-10');
  await euro.post('promo-credits', { amount: '5', reference: 'welcome' });
  await app.api.pay(yen.id, '5000', { reference: 'wire' });
  on('2026-11-10');
  await euro.click({ quantity: 10 });
  await euro.click({ id: 'bot', quantity: 3 });
  await euro.click({ quantity: 20 });
  for (let count = 0; count < 3; count++) await yen.click();
  on('2026-12-02');
  await app.api.ok('POST', '/invoice-runs', { month: '2026-11' });
  const [, november] = await euro.invoices();
  on('2026-12-05');
  await app.api.pay(euro.id, '20', { received_on: '2026-11-20', reference: 'backdated' });
  const named = await app.api.pay(euro.id, '10', {
    invoice_id: november.id,
    received_on: '2026-12-01',
  });
  await euro.click({ occurred_at: '2026-11-30T12:00:00Z' });
  on('2026-12-10');
  await euro.reverse({ event_ids: ['bot'] });
  on('2026-12-20');
  await euro.void(named.id);
});

describe('a statement', () => {
  it('has the period’s movements between its balances, with a day’s charges as one', async () => {
    const lines = await rows(`${euro.path}/statement?${NOVEMBER}`);
    expect(
      lines.map((row) => [row.date, row.kind, row.amount, row.balance, row.promo_balance]),
    ).toEqual([
      ['2026-11-01', 'opening_balance', '0.00', '-100.50', '0.00'],
      ['2026-11-02', 'tax', '-20.10', '-120.60', '0.00'],
      ['2026-11-02', 'promo_credit', '0.00', '-120.60', '5.00'],
      ['2026-11-10', 'charge', '-28.165', '-148.765', '0.00'],
      ['2026-11-20', 'payment', '20.00', '-128.765', '0.00'],
      ['2026-11-30', 'closing_balance', '0.00', '-128.765', '0.00'],
    ]);
  });

  it('opens where the last one closed, and ends at the account’s balance', async () => {
    const lines = await rows(`${euro.path}/statement?from=2026-12-01`);
    const { balance, promo_balance } = await euro.account();
    expect(lines[0].balance).toBe('-128.765');
    expect(lines.at(-1)).toMatchObject({ kind: 'closing_balance', balance, promo_balance });
  });

  it('is only its balances in a quiet period, and 404 for an unknown advertiser', async () => {
    expect(await rows(`${yen.path}/statement?to=2020-01-01`)).toMatchObject([
      { balance: '0' },
      { balance: '0' },
    ]);
    expect((await app.api.get(`/advertisers/${randomUUID()}/statement`)).status).toBe(404);
  });
});

describe('receivables', () => {
  // October's 120.60 is due on 16 November, and November's 33.79 on 16 December.
  it.each([
    ['to=2026-11-16', { not_due: '120.60', total: '120.60' }],
    ['to=2026-11-17', { overdue_1_30: '120.60', total: '120.60' }],
    ['to=2026-11-20', { overdue_1_30: '100.60', total: '100.60' }],
    ['to=2026-12-01', { overdue_1_30: '90.60', total: '90.60' }],
    ['to=2026-12-02', { not_due: '23.79', overdue_1_30: '100.60', total: '124.39' }],
    ['to=2026-12-16', { not_due: '20.18', overdue_1_30: '100.60' }],
    ['to=2026-12-17', { overdue_1_30: '20.18', overdue_31_60: '100.60' }],
    ['', { as_of: '2026-12-20', overdue_1_30: '30.18', overdue_31_60: '100.60' }],
    ['to=2027-02-15', { overdue_61_90: '30.18', overdue_over_90: '100.60' }],
    ['from=2026-12-01', { total: '30.18' }],
  ])('with ?%s are what was unpaid then', async (query, expected) => {
    expect(await rows(`/reports/receivables?${query}`)).toMatchObject([
      { advertiser_id: euro.id, ...expected },
    ]);
  });

  it('are none before the first invoice, and now equal the invoices and the account', async () => {
    expect(await rows('/reports/receivables?to=2026-11-01')).toEqual([]);
    const owed = total(await rows('/reports/receivables'), 'total');
    const { balance, uninvoiced } = await euro.account();
    expect(owed).toBe(total(await euro.invoices(), 'amount_due'));
    expect(owed).toBe(-fromDecimal(balance) - fromDecimal(uninvoiced));
  });
});

describe('the trial balance', () => {
  it.each(PERIODS)('with ?%s balances, and equals journal and statements', async (query) => {
    const trial = await rows(`/reports/trial-balance?${query}`);
    const journal = await rows(`/reports/journal?${query}`);
    expect(trial.length).toBeGreaterThan(0);
    for (const row of trial) {
      const { currency, account } = row;
      expect(net(where(journal, { currency, account }))).toBe(net([row]));
    }
    for (const [currency, books] of Object.entries({ EUR: euro, JPY: yen })) {
      const own = where(trial, { currency });
      expect([total(own, 'opening'), net(own), total(own, 'closing')]).toEqual([0n, 0n, 0n]);
      const statement = await rows(`${books.path}/statement?${query}`);
      const receivable = where(own, { account: 'receivable' });
      expect(total(receivable, 'opening')).toBe(-fromDecimal(statement[0].balance));
      expect(total(receivable, 'closing')).toBe(-fromDecimal(statement.at(-1).balance));
    }
  });

  it('has as revenue what the spend report billed, without promotional credit', async () => {
    const trial = await rows('/reports/trial-balance');
    const spend = await rows('/reports/spend?group_by=none');
    expect(spend.map(({ promo }) => promo)).toEqual(['5.00', '0']);
    for (const { currency, billed, promo } of spend) {
      const revenue = -net(where(trial, { currency, account: 'revenue' }));
      expect(revenue).toBe(fromDecimal(billed) - fromDecimal(promo));
    }
    expect(await app.verify()).toEqual([]);
  });
});

describe('the journal', () => {
  it('has entries that balance, exactly and rounded, with one side to a row', async () => {
    const journal = await rows('/reports/journal');
    expect(journal.length).toBeGreaterThan(20);
    for (const { entry_id, debit, credit, rounded } of journal) {
      const entry = where(journal, { entry_id });
      expect([net(entry), total(entry, 'rounded')]).toEqual([0n, 0n]);
      expect(debit === null).not.toBe(credit === null);
      expect(rounded).toMatch(/^-?\d+(\.\d\d)?$/);
    }
  });

  it('gives the same entries however the period is cut', async () => {
    const parts = ['to=2026-11-09', 'from=2026-11-10&to=2026-12-02', 'from=2026-12-03'];
    const cut = await Promise.all(parts.map((query) => rows(`/reports/journal?${query}`)));
    expect(cut.flat()).toEqual(await rows('/reports/journal'));
  });
});

it('writes yen in CSV without cents, and keeps names as text', async () => {
  const yenLines = async (path: string) =>
    (await app.api.ok('GET', `${path}?${NOVEMBER}&format=csv`))
      .split('\r\n')
      .filter((line: string) => line.includes('JPY'));
  expect(await yenLines('/reports/journal')).toEqual([
    `${yen.id}-1,2026-11-02,payment,wire,${yen.id},"'=山田",JPY,receivable,,5000,-5000`,
    `${yen.id}-1,2026-11-02,payment,wire,${yen.id},"'=山田",JPY,bank,5000,,5000`,
    'charge-JPY-2026-11-10,2026-11-10,charge,,,,JPY,receivable,31.5,,32',
    'charge-JPY-2026-11-10,2026-11-10,charge,,,,JPY,revenue,,31.5,-32',
  ]);
  expect(await yenLines(`${yen.path}/statement`)).toContain(
    `2026-11-10,charge,,${yen.campaignId},春,JPY,-31.5,4968.5,0,0,,,`,
  );
  expect(await yenLines('/reports/trial-balance')).toContain('JPY,bank,0,5000,0,5000');
});

it.each(['receivables', 'trial-balance', 'journal'])('%s refuses a bad period', async (report) => {
  for (const query of ['from=2026-12-01&to=2026-11-01', 'to=2026-02-30'])
    expect((await app.api.get(`/reports/${report}?${query}`)).status).toBe(400);
});
