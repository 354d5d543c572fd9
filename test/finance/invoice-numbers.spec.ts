import { FakeClock, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { openBooks, SELLER } from '@test/finance';

const clock = new FakeClock('2026-12-10T12:00:00Z');
const app = useApp({ clock });

type Books = Awaited<ReturnType<typeof openBooks>>;
let tokyo: Books;
let losAngeles: Books;

const numberBy = (fields: object) => app.api.ok('PUT', '/seller', { ...SELLER, ...fields });
const format = (invoice_number_format: string) => numberBy({ invoice_number_format });

async function invoice(books = tokyo) {
  const fee = await books.post('fees', { amount: '1', description: 'Banner', invoice_now: true });
  return app.api.ok('GET', `/invoices/${fee.body.invoice_id}`);
}
const next = async (books = tokyo) => (await invoice(books)).number;

beforeAll(async () => {
  tokyo = await openBooks(app.api, { funds: '100', time_zone: 'Asia/Tokyo' });
  losAngeles = await openBooks(app.api, { funds: '100', time_zone: 'America/Los_Angeles' });
});
afterEach(() => expectBooksToAgree(app));

// These follow one business through its years, in order.
it('continues the seller’s own numbers, also under another prefix', async () => {
  await numberBy({ first_invoice_number: 2 });
  expect(await next()).toBe('INV-2');
  await numberBy({ invoice_prefix: '2026-' });
  expect([await next(), await next()]).toEqual(['2026-3', '2026-4']);
});

it('starts a yearly series at 1, and passes over numbers that the prefix gave', async () => {
  await format('{YYYY}-{0}');
  expect([await next(), await next(), await next()]).toEqual(['2026-1', '2026-2', '2026-5']);
});

it('goes on counting when the format changes within the year', async () => {
  await format('INV-{YYYY}-{0000}');
  expect(await next()).toBe('INV-2026-0006');
});

it('keeps both years free of gaps while advertisers straddle New Year', async () => {
  clock.set('2026-12-31T20:00:00Z');
  const all = [tokyo, losAngeles, tokyo, losAngeles];
  const issued = await Promise.all(all.map(invoice));
  expect(issued.map(({ number, issued_on }) => `${number} ${issued_on}`).sort()).toEqual([
    'INV-2026-0007 2026-12-31',
    'INV-2026-0008 2026-12-31',
    'INV-2027-0001 2027-01-01',
    'INV-2027-0002 2027-01-01',
  ]);
  const notes = [];
  for (const { id } of issued) notes.push((await tokyo.discount(id, '1')).body.number);
  expect(notes).toEqual([
    'CN-INV-2027-0001',
    'CN-INV-2026-0001',
    'CN-INV-2027-0002',
    'CN-INV-2026-0002',
  ]);
});

it('gives no invoice a credit note’s number', async () => {
  await format('CN-INV-{YYYY}-{0000}');
  const { id, number } = await invoice();
  await format('INV-{YYYY}-{0000}');
  const note = (await tokyo.discount(id, '1')).body;
  expect([number, note.number]).toEqual(['CN-INV-2027-0003', 'CN-INV-2027-0004']);
});

it('returns to the series without a year where that left off', async () => {
  await numberBy({ invoice_prefix: '2026-' });
  expect([await next(), await next()]).toEqual(['2026-6', '2026-7']);
});
