import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import { createLogger } from '@adtill/platform';
import { collect } from '@test/activity';
import { FakeClock, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { startInstance } from '@test/instance';
import { ARRIVES, onServer, open, servedCampaign } from '@test/links';
import {
  attributedLink,
  buy,
  campaignsOf,
  clickOn,
  CPA,
  giveBack,
  NO_SALES,
  order,
  salesOf,
} from '@test/purchases';
import { withRealWaits } from '@test/serving-waits';
import { newDataDir, spoolFiles } from '@test/spool';
import { lockOf, until, whileHolding } from '@test/waiting';
import { DrainSpoolJob } from '../../libs/serving/src/presentation/drain-spool.job';
import { ForgetVisitorsJob } from '../../libs/serving/src/presentation/forget-visitors.job';
import { ClickStore } from '../../libs/serving/src/purchases/application/click.store';
import { ExpireAttributionJob } from '../../libs/serving/src/purchases/presentation/expire-attribution.job';
import { RetryConversionsJob } from '../../libs/serving/src/purchases/presentation/retry-conversions.job';

const DAY_MS = 86_400_000;
const SOLD = [1, '40.00', '5.00'];
const clock = new FakeClock('2026-11-10T12:00:00Z');
const dataDir = newDataDir();
const logger = createLogger('silent');
const app = useApp({ clock, logger }, { ADTILL_DATA_DIR: dataDir });
let other: Awaited<ReturnType<typeof startInstance>>;
let campaign: { id: string; advertiser_id: string };
let visitor: string;

beforeEach(async () => {
  campaign = await servedCampaign(app.api, CPA);
  visitor = randomUUID();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await expectBooksToAgree(app);
});

const run = (job: any) => app.nest.get(job).run(new AbortController().signal);
const sales = (id = campaign.id) => salesOf(app.api, id);
const outage = () => Promise.reject(new UnavailableError('service_unavailable', 'Down'));

function retry() {
  clock.advance(5_000);
  return run(RetryConversionsJob);
}

/** A click that reaches only the spool, because its instance has lost the database. */
async function spoolClick(id = campaign.id) {
  const instance = await startInstance(app.env, clock);
  const link = await attributedLink(instance.api, id, visitor);
  await instance.proxy.stop();
  expect(await withRealWaits(() => open(link))).toMatchObject(ARRIVES);
  await instance.stop();
  expect(spoolFiles(dataDir)).not.toEqual([]);
  clock.advance(1_000);
}

describe('a click in the spool', () => {
  it('gets the order that came meanwhile', async () => {
    await spoolClick();
    const sent = order(visitor);
    expect((await buy(app.api, sent)).map(campaignsOf)).toEqual([[null]]);
    await Promise.all([run(DrainSpoolJob), run(DrainSpoolJob)]);
    expect(await sales()).toEqual(SOLD);
    expect((await buy(app.api, sent)).map(campaignsOf)).toEqual([[campaign.id]]);
    expect(await sales()).toEqual(SOLD);
  });

  it('takes the order from an earlier click, but not from a later one', async () => {
    const rival = await servedCampaign(app.api, CPA);
    await clickOn(app.api, rival.id, visitor);
    clock.advance(1_000);
    await spoolClick();
    await buy(app.api, order(visitor));
    clock.advance(3_600_000);
    await clickOn(app.api, rival.id, visitor);
    await buy(app.api, order(visitor, { lines: [{ item: 'lamp', value: '7' }] }));
    expect(await sales(rival.id)).toEqual([2, '47.00', '10.00']);
    await run(DrainSpoolJob);
    expect([await sales(), await sales(rival.id)]).toEqual([SOLD, [1, '7.00', '5.00']]);
  });

  it('gets no order that has been returned', async () => {
    await spoolClick();
    const [{ id }] = await buy(app.api, order(visitor));
    expect((await giveBack(app.api, id)).status).toBe(201);
    await run(DrainSpoolJob);
    await retry();
    expect(await sales()).toEqual(NO_SALES);
  });

  it('is found at once if only its account is locked', async () => {
    const results = await whileHolding(app.pool, lockOf(campaign.advertiser_id), () =>
      withRealWaits(async () => {
        await clickOn(app.api, campaign.id, visitor);
        return buy(app.api, order(visitor));
      }),
    );
    expect(results.map(campaignsOf)).toEqual([[campaign.id]]);
    await run(DrainSpoolJob);
    await retry();
    expect(await sales()).toEqual(SOLD);
  });
});

describe('two instances', () => {
  beforeAll(async () => void (other = await startInstance(app.env, clock)));
  afterAll(() => other.stop());

  it('count orders once that race each other, their clicks and their returns', async () => {
    const visitors = Array.from({ length: 16 }, () => randomUUID());
    const links = await Promise.all(
      visitors.map((name) => attributedLink(app.api, campaign.id, name)),
    );
    const orders = visitors.map((name) => order(name));
    const sendAndReturn = async (api: typeof app.api, batch: typeof orders) => {
      const results = await buy(api, ...batch);
      const returns = await Promise.all(orders.slice(10).map(({ id }) => giveBack(api, id)));
      return [...results, ...returns].map(({ status }) => status);
    };
    const [here, there] = await Promise.all([
      sendAndReturn(app.api, orders),
      sendAndReturn(other.api, orders.toReversed()),
      ...links.map((link, place) => open(place % 2 ? link : onServer(other.url, link))),
    ]);
    const count = (status: unknown) => [...here, ...there].filter((each) => each === status).length;
    expect(['recorded', 'duplicate', 201, 200].map(count)).toEqual([16, 16, 6, 6]);
    await run(DrainSpoolJob);
    await retry();
    expect(await sales()).toEqual([10, '400.00', '50.00']);
  });
});

describe('after a crash', () => {
  beforeEach(() => clickOn(app.api, campaign.id, visitor));
  const billing = () => app.nest.get(BillingPort);

  it('between storing an order and crediting it, its repeat is credited', async () => {
    jest.spyOn(app.nest.get(ClickStore), 'findFor').mockRejectedValueOnce(new Error('Crash'));
    const purchases = [order(visitor)];
    expect((await app.api.post('/purchases', { purchases })).status).toBe(500);
    expect((await buy(app.api, ...purchases)).map(campaignsOf)).toEqual([[campaign.id]]);
    expect(await sales()).toEqual(SOLD);
  });

  it.each([false, true])(
    'billing is told again, once; it had committed: %s',
    async (hadCommitted) => {
      const charge = billing().chargeConversions.bind(billing());
      const spy = jest
        .spyOn(billing(), 'chargeConversions')
        .mockImplementationOnce(async (sent) => {
          if (hadCommitted) await charge(sent);
          return outage();
        });
      expect((await buy(app.api, order(visitor))).map(campaignsOf)).toEqual([[campaign.id]]);
      expect(await sales()).toEqual(hadCommitted ? SOLD : NO_SALES);
      await retry();
      await retry();
      expect(await sales()).toEqual(SOLD);
      expect(spy).toHaveBeenCalledTimes(2);
    },
  );

  it('a return is reversed, although the charge was slower than it', async () => {
    const charge = billing().chargeConversions.bind(billing());
    let release: (() => void) | undefined;
    jest.spyOn(billing(), 'chargeConversions').mockImplementationOnce(async (sent) => {
      await new Promise<void>((resolve) => (release = resolve));
      return charge(sent);
    });
    jest.spyOn(billing(), 'reverseEvents').mockImplementationOnce(outage);
    const sent = order(visitor);
    const buying = buy(app.api, sent);
    await until(() => release);
    expect((await giveBack(app.api, sent.id)).status).toBe(201);
    release!();
    await buying;
    expect(await sales()).toEqual(SOLD);
    await retry();
    expect(await sales()).toEqual(NO_SALES);
  });

  it('one advertiser’s failure keeps no other’s conversion from billing', async () => {
    const failing = await servedCampaign(app.api, CPA);
    await clickOn(app.api, failing.id, 'another');
    const charge = billing().chargeConversions.bind(billing());
    const spy = jest
      .spyOn(billing(), 'chargeConversions')
      .mockImplementation((sent) =>
        sent.some((each) => each.campaignId === failing.id) ? outage() : charge(sent),
      );
    await buy(app.api, order('another'), order(visitor));
    await expect(retry()).rejects.toThrow('Down');
    expect([await sales(), await sales(failing.id)]).toEqual([SOLD, NO_SALES]);
    spy.mockRestore();
    await retry();
    expect(await sales(failing.id)).toEqual(SOLD);
  });
});

it('keeps a visitor only as a keyed hash, through rotations, and only for the window', async () => {
  const logged = (['info', 'warn', 'error'] as const).map((level) => jest.spyOn(logger, level));
  await spoolClick();
  const spooled = spoolFiles(dataDir)
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  const { fingerprint, attribution } = JSON.parse(spooled.trim());
  const link = await attributedLink(app.api, campaign.id, visitor);
  const linkBytes = Buffer.from(link.split('.').at(-1)!, 'base64url').toString('latin1');
  await run(DrainSpoolJob);
  await app.api.ok('POST', '/link-secret/rotate', { revoke_old: true });
  const sent = order(visitor);
  expect((await buy(app.api, sent)).map(campaignsOf)).toEqual([[campaign.id]]);
  await giveBack(app.api, (await buy(app.api, order(visitor)))[0].id);

  const tablesWith = async (text: string) => {
    await collect(app);
    const rows = await app.sql(
      `SELECT tablename FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')
        AND strpos(query_to_xml(format('TABLE %I.%I', schemaname, tablename), false, false, '')::text, $1) > 0
      ORDER BY 1`,
      [text],
    );
    return rows.map(({ tablename }) => tablename);
  };
  const logs = JSON.stringify(logged.map((spy) => spy.mock.calls));
  expect(logs).toContain('/api/v1/purchases');
  expect(spooled + linkBytes + logs).not.toContain(visitor);
  expect(linkBytes + logs).not.toContain(attribution.visitor_hash);
  expect(await tablesWith(visitor)).toEqual([]);
  clock.advance(7 * DAY_MS - 1_000);
  await run(ExpireAttributionJob);
  expect(await tablesWith(attribution.visitor_hash)).toEqual(['attributable_clicks', 'purchases']);

  clock.advance(1_001);
  await Promise.all([run(ExpireAttributionJob), run(ForgetVisitorsJob)]);
  await buy(app.api, order(visitor, { occurred_at: '2026-11-01T00:00:00Z' }));
  expect([await tablesWith(attribution.visitor_hash), await tablesWith(fingerprint)]).toEqual([
    [],
    [],
  ]);
  expect(await buy(app.api, sent)).toMatchObject([
    { status: 'duplicate', lines: [{ campaign_id: campaign.id }] },
  ]);
  await giveBack(app.api, sent.id);
  expect(await sales()).toEqual(NO_SALES);
});
