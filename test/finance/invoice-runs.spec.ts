import { FakeClock, useApp } from '@test/app';
import { openBooks, SELLER } from '@test/finance';

const app = useApp({ clock: new FakeClock('2026-12-10T12:00:00Z') });
let all: Awaited<ReturnType<typeof openBooks>>[];

const run = (month: string, fields = {}) =>
  app.api.ok('POST', '/invoice-runs', { month, ...fields });
const during = (month: string) => ({ occurred_at: `${month}-10T12:00:00Z` });
const spendIn = (month: string) => Promise.all(all.map((books) => books.click(during(month))));
const invoices = async (query = '') => (await app.api.ok('GET', `/invoices?${query}`)).data;

async function expectSoundBooks() {
  const issued: any[] = await invoices();
  expect(issued.map(({ number }) => number).sort()).toEqual(issued.map((_, n) => `AD-${100 + n}`));
  expect(new Set(issued.map((one) => one.advertiser_id + one.month)).size).toBe(issued.length);
  expect(await app.verify()).toEqual([]);
}
afterEach(expectSoundBooks);

beforeAll(async () => {
  all = await Promise.all([1, 2, 3, 4, 5].map(() => openBooks(app.api, { funds: '500' })));
});

// These follow one business through its months, in order.
it('refuses until the seller is set, and names what is missing', async () => {
  const fee = { amount: '1', description: 'Newsletter', invoice_now: true };
  for (const { body } of [
    await app.api.post('/invoice-runs', { month: '2026-08' }),
    await all[0].post('fees', fee),
  ]) {
    expect(body).toMatchObject({ status: 409, code: 'seller_not_set' });
    expect(body.detail).toContain('legal_name, country and address');
  }
  expect(await all[0].list('fees')).toEqual([]);
  await app.api.ok('PUT', '/seller', {
    ...SELLER,
    invoice_prefix: 'AD-',
    first_invoice_number: 100,
  });
});

it('previews what it then issues, and keeps nothing of the preview', async () => {
  await spendIn('2026-08');
  const preview = await run('2026-08', { dry_run: true });
  expect(preview).toMatchObject({ issued: 5, skipped: 0, failed: 0 });
  expect(await invoices()).toEqual([]);
  expect(await all[0].account()).toMatchObject({ closed_through: null });
  const issued: object[] = (await run('2026-08')).invoices;
  expect(issued.map((invoice) => ({ ...invoice, id: null, number: null }))).toEqual(
    preview.invoices,
  );
  expect(await run('2026-08')).toMatchObject({ issued: 0, skipped: 5 });
});

it('keeps the first number once it is in use', async () => {
  const { body } = await app.api.put('/seller', { ...SELLER, first_invoice_number: 500 });
  expect(body).toMatchObject({ status: 409, code: 'numbers_in_use' });
});

it('spares the rest when one advertiser fails after taking a number, with runs at once', async () => {
  await spendIn('2026-09');
  const { id } = all[2];
  await app.sql(`
    CREATE TRIGGER fail AFTER INSERT ON billing.invoices FOR EACH ROW
    WHEN (NEW.advertiser_id = '${id}') EXECUTE FUNCTION billing.refuse_change()`);
  const runs = await Promise.all([run('2026-09'), run('2026-09')]);
  await app.sql('DROP TRIGGER fail ON billing.invoices');
  expect(runs).toMatchObject(Array(2).fill({ failed: 1, failures: [{ advertiser_id: id }] }));
  expect(runs[0].issued + runs[1].issued).toBe(4);
  expect(await all[2].account()).toMatchObject({ closed_through: '2026-08' });
  expect(await run('2026-09')).toMatchObject({ issued: 1, skipped: 4, failed: 0 });
});

it('bills each event once when they arrive during runs for each advertiser at once', async () => {
  await spendIn('2026-10');
  const traffic = async () => {
    for (let round = 0; round < 9; round++) await spendIn('2026-10');
  };
  await Promise.all([traffic(), run('2026-10'), ...all.map((books) => books.close('2026-10'))]);
  await run('2026-11');
  for (const books of all) {
    const lines: any[] = (await books.invoices()).flatMap(({ lines }: any) => lines);
    const october = lines.filter(({ month }) => month === '2026-10');
    expect(october.reduce((total, { quantity }) => total + quantity, 0)).toBe(10);
    expect(await books.account()).toMatchObject({ balance: '488.00', uninvoiced: '0.00' });
  }
  expect(await invoices('month=2026-10')).toHaveLength(5);
});

it.each([{ month: '2026-13' }, { month: '2026-11-01' }, { advertiser_id: crypto.randomUUID() }])(
  'refuses a month or an advertiser that does not exist (%#)',
  async (fields) => {
    const { body } = await app.api.post('/invoice-runs', { month: '2026-11', ...fields });
    expect(body.errors).toMatchObject([{ pointer: `/${Object.keys(fields)[0]}` }]);
  },
);
