import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { ADMIN_KEY, click } from '@test/api-client';
import { startApp, type TestApp } from '@test/app';
import { until, whileHolding } from '@test/waiting';

const DAYS = 30_000;
const LARGE = '/reports/spend?format=csv&group_by=day,advertiser,campaign';
let app: TestApp;
let campaign: string;

/** With a report that is far larger than the buffers of a socket. */
async function start(reports = {}) {
  const limits = { waitTimeoutMs: 200, stallTimeoutMs: 20_000, clientTimeoutMs: 60_000 };
  app = await startApp({
    database: { poolSize: 3, lockTimeoutMs: 500, reports: { ...limits, ...reports } },
  });
  const name = '広'.repeat(200);
  const advertiser = await app.api.createAdvertiser({ name, funds: '10' });
  campaign = (await app.api.createCampaign(advertiser.id, { name })).id;
  await app.api.send(click(campaign));
  await app.sql(`
    INSERT INTO billing.daily_totals
    SELECT (jsonb_populate_record(t, jsonb_build_object('day', day - n))).*
    FROM billing.daily_totals t, generate_series(1, ${DAYS - 1}) n`);
}

afterEach(() => app.stop());

/** Reads nothing of the body until the test does. */
async function beginDownload() {
  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  const request = get(`${app.url}/api/v1${LARGE}`, { headers, agent: false });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  request.on('error', () => {});
  expect(response.statusCode).toBe(200);
  return response;
}

const cursors = () =>
  app.sql(`
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND query LIKE 'FETCH%' AND state <> 'idle'`);
const untilFreed = () => until(async () => (await cursors()).length === 0);

it('serves charging and short reports beside an export, which keeps to its moment', async () => {
  await start();
  const download = await beginDownload();
  const second = await app.api.get(LARGE);
  expect([second.status, second.body.code]).toEqual([503, 'busy']);
  expect(await app.api.send(click(campaign))).toMatchObject([{ status: 'recorded' }]);
  const { data } = await app.api.ok('GET', '/reports/spend?group_by=advertiser');
  expect(data).toMatchObject([{ clicks: DAYS + 1 }]);
  expect(await cursors()).toHaveLength(1);

  const lines = (await text(download)).trimEnd().split('\r\n');
  expect(lines).toHaveLength(DAYS + 1);
  expect(lines.at(-1)).toContain(',EUR,0,1,0,1.00,');
  expect(await cursors()).toEqual([]);
});

it('frees the connection of a client that has gone, or that only asked for the headers', async () => {
  await start({ waitTimeoutMs: 10_000 });
  (await beginDownload()).destroy();
  await untilFreed();
  expect((await app.api.request('HEAD', LARGE)).status).toBe(200);
  await untilFreed();
  (await beginDownload()).destroy();
});

it.each([{ stallTimeoutMs: 200 }, { clientTimeoutMs: 200 }])(
  'cuts off a client that does not read, by %j',
  async (limit) => {
    await start(limit);
    const download = await beginDownload();
    const failed = once(download, 'error');
    await untilFreed();
    download.resume();
    expect(await failed).toMatchObject([{ code: 'ECONNRESET' }]);
  },
);

it('fails the download when the database goes away halfway', async () => {
  await start();
  const download = await beginDownload();
  const [{ pid }] = await cursors();
  const failed = once(download, 'error');
  await app.sql('SELECT pg_terminate_backend($1)', [pid]);
  download.resume();
  expect(await failed).toMatchObject([{ code: 'ECONNRESET' }]);
  (await beginDownload()).destroy();
});

it('answers with a problem, and no file, when it fails before the first row', async () => {
  await start();
  const { status, headers } = await whileHolding(app.pool, 'LOCK billing.daily_totals', () =>
    app.api.get(LARGE),
  );
  expect([status, headers.get('content-disposition')]).toEqual([503, null]);
  expect(headers.get('content-type')).toContain('application/problem+json');
});
