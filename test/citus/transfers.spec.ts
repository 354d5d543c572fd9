import { Database } from '@adtill/platform';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { openBooks, SELLER } from '@test/finance';
import { updateSums } from '@test/sums';

const app = useApp({ clock: new FakeClock('2026-12-10T12:00:00Z') });
const DAY = 'from=2026-12-01&to=2026-12-01';
/** The smallest of the large tables has over 100 kB, and one advertiser's share of it over 30. */
const MAX_BYTES = 15_000;
let books: Awaited<ReturnType<typeof openBooks>>;

/** Three advertisers, each with a click for two items on each of 300 days, and 600 postings. */
beforeAll(async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const terms = { budget_total: '10000', budget_daily: '100' };
  for (let count = 0; count < 3; count++) {
    books = await openBooks(app.api, { funds: '10000', campaign: terms });
    const campaigns = [books.campaignId, await books.addCampaign(terms)];
    const days = Array.from({ length: 300 }, (_, age) => new Date(Date.UTC(2026, 11, 5 - age, 12)));
    for (const id of campaigns) {
      await app.api.send(
        ...days.flatMap((day) =>
          ['shoe', 'hat'].map((item) => click(id, { item, occurred_at: day })),
        ),
      );
    }
    for (let month = 2; month <= 10; month++)
      await books.close(`2026-${String(month).padStart(2, '0')}`);
  }
  await books.click({ id: 'known' });
  await updateSums(app);
}, 240_000);

function toBytes(size: string) {
  const [amount, unit] = size.split(' ');
  return Number(amount) * 1024 ** ['bytes', 'kB', 'MB'].indexOf(unit);
}

/** Repeats under EXPLAIN each read that `ask` made, and sums what the workers sent for it. */
async function bytesFromWorkers(ask: () => Promise<unknown>) {
  const render = jest.spyOn(app.nest.get(Database), 'render');
  await ask();
  const reads = render.mock.results
    .filter((_, place) => render.mock.calls[place][0].namesDistributedTable)
    .map(({ value }) => ({ ...value, text: value.text.replace(/^DECLARE .* CURSOR FOR/, '') }))
    .filter(({ text }) => !/\b(INSERT|UPDATE|DELETE)\b/.test(text));
  render.mockRestore();
  expect(reads).not.toEqual([]);
  const workers = await app.sql(
    `SELECT format('host=%s port=%s ', nodename, nodeport) AS name FROM pg_dist_node WHERE groupid <> 0`,
  );
  const bytesOf = (plan: any): number => {
    if (typeof plan !== 'object' || plan === null) return 0;
    if (workers.some(({ name }) => plan.Node?.startsWith(name)))
      return toBytes(plan['Tuple data received from node']);
    return Object.values(plan).reduce((sum: number, part) => sum + bytesOf(part), 0);
  };
  const client = await app.pool.connect();
  try {
    await client.query('SET citus.explain_all_tasks = on');
    let bytes = 0;
    for (const { text, values } of reads)
      bytes += bytesOf((await client.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values)).rows);
    return bytes;
  } finally {
    client.release();
  }
}

const get = (path: string) =>
  app.api.ok('GET', path.replace(':advertiser', books.id).replace(':campaign', books.campaignId));

it('would notice a question that reads a whole table', async () => {
  expect(await bytesFromWorkers(() => get('/reports/spend?group_by=day,campaign'))).toBeGreaterThan(
    MAX_BYTES,
  );
});

it.each([
  '/campaigns/:campaign',
  '/campaigns?delivery=budget_daily_exceeded',
  '/campaigns/:campaign/events?limit=10',
  '/campaigns/:campaign/events?limit=10&kind=click',
  `/campaigns/:campaign/events?${DAY}&format=csv`,
  '/advertisers/:advertiser/events/known',
  '/advertisers/:advertiser/ledger?limit=10',
  `/advertisers/:advertiser/statement?${DAY}`,
  '/accounts/attention',
  '/search?q=known',
  `/reports/trial-balance?${DAY}`,
  `/reports/journal?${DAY}`,
  `/reports/reconciliation?${DAY}`,
  `/reports/spend?${DAY}&group_by=campaign,item`,
  '/reports/spend?group_by=advertiser',
  '/reports/spend?group_by=item&top=5',
  '/reports/spend?group_by=campaign&top=5&from=2026-06-01',
  '/reports/spend?group_by=month&advertiser_id=:advertiser',
  '/reports/spend?group_by=item&campaign_id=:campaign',
])('the workers send little for GET %s', async (path) => {
  expect(await bytesFromWorkers(() => get(path))).toBeLessThan(MAX_BYTES);
});

it.each([
  ['a new event', () => books.click()],
  ['a repeated event', () => books.click({ id: 'known' })],
  ['a reversal', () => books.reverse({ event_ids: ['known'] })],
  ['an invoice', () => books.close('2026-11')],
  ['the job that keeps sums', () => updateSums(app)],
])('the workers send little for %s', async (_, act) => {
  expect(await bytesFromWorkers(act)).toBeLessThan(MAX_BYTES);
});
