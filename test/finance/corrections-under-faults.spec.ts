import { FakeClock, startApp, type TestApp } from '@test/app';
import { DatabaseProxy } from '@test/database-proxy';
import { openBooks, SELLER } from '@test/finance';
import { NOVEMBER } from '@test/finance-app';
import { createDatabase } from '@test/postgres';

let database: Awaited<ReturnType<typeof createDatabase>>;
let proxy: DatabaseProxy;
let app: TestApp;

beforeAll(async () => {
  database = await createDatabase();
  proxy = await DatabaseProxy.before(database.url);
  const clock = new FakeClock('2026-12-10T12:00:00Z');
  app = await startApp({ clock }, { DATABASE_URL: proxy.url });
  await app.api.ok('PUT', '/seller', SELLER);
});

afterAll(async () => {
  await app.stop();
  await proxy.stop();
  await database.drop();
});

it.each(['before', 'after'] as const)(
  'makes each correction once when the database is cut off %s its commit',
  async (when) => {
    const books = await openBooks(app.api, { account: { credit_limit: '500', tax_rate: '20' } });
    await books.click({ quantity: 100, ...NOVEMBER });
    const [first] = (await books.close('2026-11')).invoices;
    const fee = (await books.post('fees', { amount: '15', description: 'Typo' })).body;
    const promo = (await books.post('promo-credits', { amount: '5' })).body;
    const reason = { reason: 'Mistake' };
    async function interrupted(path: string, body: object) {
      const [answer] = await Promise.all([app.api.ok('POST', path, body), proxy.cutAtCommit(when)]);
      expect(await app.api.ok('POST', path, body)).toEqual(answer);
      return answer;
    }

    await interrupted(`${books.path}/fees/${fee.id}/void`, reason);
    await interrupted(`${books.path}/promo-credits/${promo.id}/void`, reason);
    const { id } = await interrupted(`/invoices/${first.id}/reissue`, {
      reference: 'r',
      ...reason,
    });
    const writeOffs = `/invoices/${id}/write-offs`;
    const writeOff = await interrupted(writeOffs, { kind: 'bad_debt', reference: 'w', ...reason });
    await interrupted(`${books.path}/payments`, { amount: '20', reference: 'p', invoice_id: id });
    await interrupted(`${writeOffs}/${writeOff.id}/void`, reason);

    const kinds = (await books.list('ledger')).map(({ kind }: { kind: string }) => kind);
    expect(kinds.slice(4).join(' ')).toBe(
      'fee_void promo_void credit_note reissue tax bad_debt payment recovery write_back',
    );
    expect(await books.invoice(id)).toMatchObject({ amount_due: '100.00' });
    expect(await app.verify()).toEqual([]);
  },
);
