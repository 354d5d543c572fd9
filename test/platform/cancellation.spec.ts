import { get, request, type IncomingMessage } from 'node:http';
import { Transactor } from '@adtill/kernel';
import {
  CancellableRead,
  createLogger,
  Database,
  ReportReader,
  sql,
  type Sql,
} from '@adtill/platform';
import { click } from '@test/api-client';
import { useApp } from '@test/app';
import { beginGet, PATIENT, untilBlocked } from '@test/hang-up';
import { BROWSER, linksFor, servedCampaign } from '@test/links';
import { lockOf, until, whileHolding } from '@test/waiting';
import { AbandonedError } from '../../libs/platform/src/database/cancellable-read';

const complaints: string[] = [];
const logger = createLogger('warn', { write: (line) => void complaints.push(line) });
const app = useApp({ logger, database: { ...PATIENT, poolSize: 3 } });
let campaign: { id: string; advertiser_id: string };

beforeEach(async () => void (campaign = await servedCampaign(app.api)));

function abandonable<T>(work: () => T) {
  const controller = new AbortController();
  const result = new CancellableRead(controller.signal).run(work);
  return { result, hangUp: () => controller.abort(new AbandonedError()) };
}

it.each([
  ['/reports/spend', 'billing.currency_totals'],
  ['/reports/journal?format=csv', 'billing.postings'],
  ['/campaigns/:id/events', 'billing.events'],
  ['/campaigns/:id', 'catalog.campaigns'],
  ['/advertisers', 'catalog.advertisers'],
  ['/invoices', 'billing.invoices'],
])('stops the SQL of %s when its client hangs up', async (route, table) => {
  const path = route.replace(':id', campaign.id);
  await whileHolding(app.pool, `LOCK ${table}`, async () => {
    const hangUp = beginGet(app.url, path);
    await untilBlocked(app.pool, 1);
    hangUp();
    await untilBlocked(app.pool, 0);
  });
  expect((await app.api.get(path)).status).toBe(200);
  expect(complaints).toEqual([]);
});

it('stops only the reads that were left, with the pool exhausted and more waiting', async () => {
  const { patient } = await whileHolding(app.pool, 'LOCK catalog.advertisers', async () => {
    const patient = app.api.get('/advertisers');
    const hangUps = [1, 2].map(() => beginGet(app.url, '/advertisers'));
    await untilBlocked(app.pool, 3);
    const queued = abandonable(() => app.nest.get(Database).query(sql`SELECT pg_sleep(600)`));
    const outcome = queued.result.catch((error) => error);
    for (const hangUp of [queued.hangUp, ...hangUps]) hangUp();
    await untilBlocked(app.pool, 1);
    expect(await outcome).toBeInstanceOf(AbandonedError);
    return { patient };
  });
  expect((await patient).status).toBe(200);
  expect(complaints).toEqual([]);
});

it('stops an export between its first rows and its last', async () => {
  const statement = sql`
    SELECT CASE WHEN n > 1500 THEN pg_sleep(600) END FROM generate_series(1, 2000) n`;
  const { result: batches, hangUp } = abandonable(() =>
    app.nest.get(ReportReader).batches(statement),
  );
  expect((await batches.next()).value).toHaveLength(1_000);
  const outcome = batches.next().catch((error) => error);
  const sleeping = `
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`;
  await until(async () => (await app.sql(sleeping)).length === 1);
  hangUp();
  expect(await outcome).toBeInstanceOf(AbandonedError);
  expect(await app.sql(sleeping)).toEqual([]);
});

it('stops a statement that has been sent but has not begun', async () => {
  const database = app.nest.get(Database);
  for (let round = 0; round < 10; round++) {
    const { result, hangUp } = abandonable(() => database.query(sql`SELECT pg_sleep(600)`));
    setImmediate(hangUp);
    await expect(result).rejects.toThrow(AbandonedError);
  }
});

it('never hands on a connection that a cancel may still reach', async () => {
  const database = app.nest.get(Database);
  const bystander = async () => {
    for (let round = 0; round < 150; round++) await database.query(sql`SELECT pg_sleep(0.005)`);
  };
  const leaver = async () => {
    let abandoned = 0;
    for (let round = 0; round < 60; round++) {
      const { result, hangUp } = abandonable(() => database.query(sql`SELECT pg_sleep(0.002)`));
      setTimeout(hangUp, round % 15);
      await result.catch((error) => {
        if (!(error instanceof AbandonedError)) throw error;
        abandoned++;
      });
    }
    return abandoned;
  };
  const [abandoned] = await Promise.all([leaver(), bystander(), bystander(), bystander()]);
  expect(abandoned).toBeGreaterThan(0);
});

describe('inside a read whose client hangs up', () => {
  const query = (statement: Sql) => app.nest.get(Database).query(statement);
  const read = () => query(sql`SELECT FROM notes`);
  const write = () => query(sql`WITH added AS (INSERT INTO notes VALUES (1)) SELECT`);

  beforeEach(() => app.sql('DROP TABLE IF EXISTS notes; CREATE TABLE notes (n int)'));

  it.each([
    ['a write', write, [{ n: 1 }]],
    ['a transaction', () => app.nest.get(Transactor).run(() => read().then(write)), [{ n: 1 }]],
    ['shared work', () => app.nest.get(Transactor).detached(read), []],
  ])('lets %s finish', async (_, work: () => Promise<unknown>, notes) => {
    const { finishing } = await whileHolding(app.pool, 'LOCK notes', async () => {
      const { result, hangUp } = abandonable(() => ({ finishing: work(), plainRead: read() }));
      await untilBlocked(app.pool, 2);
      hangUp();
      // Once the plain read beside it has been stopped, the hang-up has had its effect.
      await expect(result.plainRead).rejects.toThrow(AbandonedError);
      await untilBlocked(app.pool, 1);
      return result;
    });
    await finishing;
    expect(await app.sql('SELECT n FROM notes')).toEqual(notes);
  });
});

it('charges the events and the click of clients that have hung up', async () => {
  const links = await linksFor(app.api, { id: campaign.id });
  const received: IncomingMessage[] = [];
  app.nest.getHttpServer().on('request', (each: IncomingMessage) => received.push(each));
  await whileHolding(app.pool, lockOf(campaign.advertiser_id), async () => {
    const headers = { authorization: `Bearer ${app.api.key}`, 'content-type': 'application/json' };
    const requests = [
      request(`${app.url}/api/v1/events`, { method: 'POST', headers, agent: false }).end(
        JSON.stringify({ events: [click(campaign.id)] }),
      ),
      get(links.click, { headers: { 'user-agent': BROWSER }, agent: false }),
    ].map((sent) => sent.on('error', () => {}));
    await untilBlocked(app.pool, 1);
    const isRead = ({ method, readableEnded }: IncomingMessage) =>
      method === 'GET' || readableEnded;
    await until(() => received.filter(isRead).length === 2);
    const sockets = received.map(({ socket }) => socket);
    for (const sent of requests) sent.destroy();
    await until(() => sockets.every(({ closed }) => closed));
  });
  const charged = 'SELECT FROM billing.events WHERE campaign_id = $1';
  await until(async () => (await app.sql(charged, [campaign.id])).length === 2);
  expect(await app.verify()).toEqual([]);
});
