import { fromDecimal } from '@adtill/kernel';
import { FakeClock, useApp } from '@test/app';
import { runCli } from '@test/cli';
import { openBooks, SELLER } from '@test/finance';

const clock = new FakeClock('2026-09-20T12:00:00Z');
const app = useApp({ clock });
const QUARTER = 'from=2026-10-01&to=2026-12-31';

type Books = Awaited<ReturnType<typeof openBooks>>;
let domestic: Books, french: Books, american: Books, dollars: Books;
let beforeSeller: unknown;

const rows = async (path: string): Promise<any[]> => (await app.api.ok('GET', path)).data;
const total = (list: any[], column: string) =>
  list.reduce((sum, row) => sum + fromDecimal(row[column]), 0n);
const pick = (list: any[], ...names: string[]) => list.map((row) => names.map((name) => row[name]));
const on = (day: string) => clock.set(`${day}T12:00:00Z`);
const run = (month: string) => app.api.ok('POST', '/invoice-runs', { month });
const setRate = (month: string, rate: string) =>
  app.api.ok('PUT', `/exchange-rates/${month}/USD`, { rate });

beforeAll(async () => {
  beforeSeller = [await rows('/reports/sales'), await rows('/reports/tax')];
  await app.api.ok('PUT', '/seller', SELLER);
  const open = (fields: object, account = {}) =>
    openBooks(app.api, { ...fields, account: { credit_limit: '5000', ...account } });
  domestic = await open({ name: '=Müller' }, { tax_rate: '19' });
  french = await open({ name: 'Atelier', country: 'FR' }, { tax_id: 'FR40303265045' });
  american = await open({ name: 'Diner', country: 'US', currency: 'USD' });
  dollars = await open({ name: 'Export', currency: 'USD' }, { tax_rate: '19' });

  await domestic.click({ quantity: 200 });
  on('2026-10-02');
  await run('2026-09');
  await domestic.click({ quantity: 70 });
  await domestic.click({ id: 'more bots', quantity: 20 });
  await domestic.click({ id: 'bots', quantity: 10 });
  await french.click({ quantity: 300 });
  await american.click({ quantity: 10 });
  await dollars.click({ quantity: 100 });
  on('2026-11-02');
  await setRate('2026-10', '0.9');
  await run('2026-10');
  await setRate('2026-10', '0.5');
  await domestic.reverse({ event_ids: ['bots'] });
  await domestic.change({ legal_name: 'Müller AG', tax_rate: '21', tax_rate_from: '2026-11' });
  await domestic.click({ quantity: 50 });
  await american.click({ quantity: 10 });
  on('2026-12-02');
  await run('2026-11');
  const [, november] = await american.invoices();
  for (const amount of ['3.33', '3.33', '3.34']) await american.discount(november.id, amount);
  const [unpaid] = await french.invoices();
  await app.api.ok('POST', `/invoices/${unpaid.id}/write-offs`, {
    reference: 'w',
    reason: 'Insolvent',
    kind: 'bad_debt',
  });
  const [, october] = await domestic.invoices();
  await app.api.ok('POST', `/invoices/${october.id}/reissue`, {
    reference: 'r',
    reason: 'Wrong name',
  });
  await domestic.reverse({ event_ids: ['more bots'] });
  await domestic.click({ quantity: 500 });
  on('2027-01-02');
  await run('2026-12');
  await domestic.click({ price: '0.005' });
});

it('has no rows before there is a seller', () => {
  expect(beforeSeller).toEqual([[], []]);
});

describe('the sales report', () => {
  it('has each document of the period as it was issued, with credit notes negative', async () => {
    const sales = await rows(`/reports/sales?${QUARTER}`);
    const own = sales.filter(({ advertiser_id }) => advertiser_id === domestic.id);
    expect(pick(own, 'issued_on', 'buyer_name', 'tax_rate', 'net', 'tax', 'total')).toEqual([
      ['2026-10-02', '=Müller', '19', '200.00', '38.00', '238.00'],
      ['2026-11-02', '=Müller', '19', '100.00', '19.00', '119.00'],
      ['2026-11-02', '=Müller', '19', '-10.00', '-1.90', '-11.90'],
      ['2026-12-02', 'Müller AG', '21', '50.00', '10.50', '60.50'],
      ['2026-12-02', 'Müller AG', '19', '90.00', '17.10', '107.10'],
      ['2026-12-02', '=Müller', '19', '-90.00', '-17.10', '-107.10'],
      ['2026-12-02', 'Müller AG', '19', '-20.00', '-3.80', '-23.80'],
    ]);
    expect(pick(own.slice(4), 'corrects').flat()).toEqual([1, 1, 4].map((n) => own[n].number));
    expect(own[2]).toMatchObject({
      kind: 'credit_note',
      corrects: own[1].number,
      total_in_seller_currency: '-11.90',
      exchange_rate: '1',
    });
    expect(sales.find(({ advertiser_id }) => advertiser_id === french.id)).toMatchObject({
      buyer_country: 'FR',
      buyer_tax_id: 'FR40303265045',
      tax_category: 'reverse_charge',
      total: '300.00',
    });
  });

  it('keeps the exchange rate of a document when the rate is corrected', async () => {
    const sales = await rows('/reports/sales?from=2026-11-02&to=2026-11-02');
    expect(sales.find(({ advertiser_id }) => advertiser_id === dollars.id)).toMatchObject({
      currency: 'USD',
      tax: '19.00',
      seller_currency: 'EUR',
      exchange_rate: '0.9',
      net_in_seller_currency: '90.00',
      tax_in_seller_currency: '17.10',
      total_in_seller_currency: '107.10',
    });
  });

  it('uses a rate that is entered later, so that notes still add up to their invoice', async () => {
    const converted = async () =>
      (await rows('/reports/sales?from=2026-12-01'))
        .filter(({ currency }) => currency === 'USD')
        .map((row) => row.net_in_seller_currency);
    const untaxed = async () => (await rows(`/reports/tax?${QUARTER}`)).at(-1);
    expect(await converted()).toEqual([null, null, null, null]);
    expect(await untaxed()).toMatchObject({
      net_in_seller_currency: null,
      documents_without_exchange_rate: 4,
    });
    await setRate('2026-11', '0.5');
    expect(await converted()).toEqual(['5.00', '-1.66', '-1.67', '-1.67']);
    expect(await untaxed()).toMatchObject({
      net_in_seller_currency: '9.00',
      documents_without_exchange_rate: 0,
    });
  });
});

it('sums tax by category, rate and currency', async () => {
  const columns = ['tax_category', 'tax_rate', 'currency', 'documents', 'net', 'tax'];
  expect(pick(await rows(`/reports/tax?${QUARTER}`), ...columns)).toEqual([
    ['standard', '21', 'EUR', 1, '50.00', '10.50'],
    ['standard', '19', 'EUR', 6, '270.00', '51.30'],
    ['standard', '19', 'USD', 1, '100.00', '19.00'],
    ['reverse_charge', '0', 'EUR', 1, '300.00', '0.00'],
    ['outside_scope', '0', 'USD', 5, '10.00', '0.00'],
  ]);
});

describe.each(['EUR', 'USD'])('in %s', (currency) => {
  const report = async (name: string, query = '') =>
    (await rows(`/reports/${name}?${query}`)).filter((row) => row.currency === currency);
  async function movementOf(query: string, ...accounts: string[]) {
    const own = (await report('trial-balance', query)).filter(({ account }) =>
      accounts.includes(account),
    );
    return total(own, 'credit') - total(own, 'debit');
  }
  const incomeOf = (query: string) => movementOf(query, 'revenue', 'discounts', 'rounding');

  it.each([
    ['2026-09-30', '2026-10-01', '2026-12-31'],
    ['2026-10-31', '2026-11-01', '2026-11-30'],
    ['2026-11-30', '2026-12-01', '2026-12-31'],
  ])('the reports agree after %s', async (eve, from, to) => {
    const query = `from=${from}&to=${to}`;
    const [sales, tax, all] = [
      await report('sales', query),
      await report('tax', query),
      await report('sales'),
    ];
    for (const figure of ['net', 'tax', 'total'])
      expect(total(tax, figure)).toBe(total(sales, figure));
    expect(await movementOf(query, 'tax')).toBe(total(tax, 'tax'));
    const uninvoicedAt = (day: string) =>
      total(
        all.filter((row) => row.issued_on > day && row.month <= day.slice(0, 7) && !row.corrects),
        'net',
      );
    expect(sales).not.toEqual([]);
    expect(await incomeOf(query)).toBe(
      total(sales, 'net') - uninvoicedAt(eve) + uninvoicedAt(to) - total(sales, 'rounding'),
    );
    const [reconciled] = await report('reconciliation', query);
    const figures = ['net_sales', 'uninvoiced_at_start', 'uninvoiced_at_end', 'income'];
    expect(figures.map((name) => fromDecimal(reconciled[name]))).toEqual([
      total(sales, 'net'),
      uninvoicedAt(eve),
      uninvoicedAt(to),
      await incomeOf(query),
    ]);
  });

  it('they agree to the last digit up to today, with fractions and a unit not charged', async () => {
    // October's tax of 0.005, rounded up, would take what is set aside for November's.
    const prepaid = await openBooks(app.api, {
      currency,
      funds: '0.05',
      account: { tax_rate: '25' },
    });
    for (const month of ['10', '11'])
      await prepaid.click({ price: '0.02', occurred_at: `2026-${month}-10T12:00:00Z` });
    await prepaid.close('2026-10');
    const sales = await report('sales');
    const accounts = await Promise.all(
      [domestic, french, american, dollars, prepaid].map((books) => books.account()),
    );
    const uninvoiced = total(
      accounts.filter((account) => account.currency === currency),
      'uninvoiced',
    );
    expect(await incomeOf('')).toBe(total(sales, 'net') + uninvoiced - total(sales, 'rounding'));
    expect(await movementOf('', 'tax')).toBe(total(sales, 'tax'));
    expect(total(sales, 'rounding')).toBe(fromDecimal('0.01'));
    expect(await app.verify()).toEqual([]);
  });
});

it('reconciles a past period with fractions, and with late events that a lock moved out of it', async () => {
  const books = await openBooks(app.api, { currency: 'CHF', account: { credit_limit: '100' } });
  const occurred_at = '2026-12-10T12:00:00Z';
  await books.click({ price: '0.509', occurred_at });
  await app.api.ok('PUT', '/books', { locked_through: '2026-12-31' });
  await books.click({ quantity: 7, occurred_at });
  await books.close('2026-12');
  const reconciled = async (query: string) => {
    const own = (await rows(`/reports/reconciliation?${query}`)).filter(
      (row) => row.currency === 'CHF',
    );
    return pick(own, 'net_sales', 'uninvoiced_at_start', 'uninvoiced_at_end', 'income');
  };
  expect(await reconciled(QUARTER)).toEqual([['0.00', '0.00', '0.509', '0.509']]);
  expect(await reconciled('from=2027-01-01')).toEqual([['7.50', '0.509', '0.00', '6.991']]);
});

it.each(['sales', 'tax'])('gives the same %s as CSV from the API and the command', async (name) => {
  const csv = await app.api.ok('GET', `/reports/${name}?${QUARTER}&format=csv`);
  const { stdout } = await runCli(
    ['report', name, '--from', '2026-10-01', '--to', '2026-12-31', '--csv'],
    app.env,
  );
  expect(stdout).toBe(`\ufeff${csv}`);
  expect(csv).toContain(
    name === 'tax' ? 'standard,19,EUR,270.00' : `"'=Müller",DE,,standard,19,EUR,-10.00`,
  );
  expect((await app.api.get(`/reports/${name}?from=2026-12-01&to=2026-11-01`)).status).toBe(400);
});

it('refuses a filter of the spend report instead of ignoring it', async () => {
  const { status, stderr } = await runCli(['report', 'tax', '--advertiser-id', french.id], app.env);
  expect([status, stderr]).toEqual([2, expect.stringContaining('no filters but --from and --to')]);
});
