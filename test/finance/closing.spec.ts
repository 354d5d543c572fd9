import { createLogger, Jobs } from '@adtill/platform';
import { FakeClock, startApp, type TestApp } from '@test/app';
import { runCli } from '@test/cli';
import { openBooks, SELLER } from '@test/finance';
import { lockOf, until, whileHolding } from '@test/waiting';
import { CloseMonthsJob } from '../../libs/billing/src/invoicing/presentation/close-months.job';

const clock = new FakeClock('2020-01-15T12:00:00Z');
const log: object[] = [];
const logger = createLogger('warn', { write: (line) => void log.push(JSON.parse(line)) });
let app: TestApp;
afterEach(() => app.stop());

/** An advertiser in each zone, with a click in January 2020. */
async function start(zones: string[], settings: Record<string, string> = {}) {
  clock.set('2020-01-15T12:00:00Z');
  app = await startApp({ clock, logger }, settings);
  await app.api.ok('PUT', '/seller', SELLER);
  const all = [];
  for (const time_zone of zones) {
    const books = await openBooks(app.api, {
      time_zone,
      funds: '10',
      campaign: { starts_on: '2020-01-01' },
    });
    await books.click();
    all.push(books);
  }
  return all;
}

const closedThrough = async () =>
  (await app.sql('SELECT closed_through FROM billing.accounts ORDER BY advertiser_id')).map(
    (row) => row.closed_through,
  );

describe('adtill invoice run', () => {
  const run = (...args: string[]) =>
    runCli(['invoice', 'run', '--month', '2020-01', ...args], app.env);

  it('previews, and then closes one advertiser', async () => {
    const [first] = await start(['UTC', 'UTC']);
    const preview = await run('--dry-run');
    expect(preview.status).toBe(0);
    expect(preview.stdout).toContain('Invoices to be issued: 2\n  EUR: 2, for 2.00 with tax');
    expect(preview.stderr).toContain('2 of 2 advertisers');
    const { stdout } = await run('--advertiser-id', first.id, '--json');
    expect(JSON.parse(stdout)).toMatchObject({ issued: 1, invoices: [{ number: 'INV-1' }] });
    expect(await closedThrough()).toEqual(['2020-01', null]);
  });

  it('exits with 1 and says who is held and for what, in a preview too', async () => {
    const [first] = await start(['UTC', 'UTC']);
    await first.change({ address: null });
    const held = `details_missing: 1\n    ${first.id}: Acme cannot be invoiced without an address`;
    for (const args of [['--dry-run'], []])
      expect(await run(...args)).toMatchObject({
        status: 1,
        stdout: expect.stringContaining(held),
      });
    expect(await closedThrough()).toEqual([null, '2020-01']);
  });

  it('exits with 1 and names the advertiser that failed, and with 2 for a wrong id', async () => {
    const [first] = await start(['UTC', 'UTC']);
    await app.sql(`ALTER TABLE billing.invoices ADD CHECK (advertiser_id <> '${first.id}')`);
    const { status, stdout } = await run();
    expect([status, stdout]).toEqual([1, expect.stringContaining(`failed: 1\n  ${first.id}: `)]);
    expect(await closedThrough()).toEqual([null, '2020-01']);
    expect((await run('--advertiser-id', 'acme')).status).toBe(2);
  });
});

describe('the timer', () => {
  const tick = () => app.nest.get(CloseMonthsJob).run(new AbortController().signal);

  it('is off by default', async () => {
    await start(['UTC']);
    clock.set('2020-06-01T00:00:00Z');
    await tick();
    expect(await closedThrough()).toEqual([null]);
  });

  it.each([
    ['0', '2020-01-31T14:59:59Z', ['2019-12', '2019-12']],
    ['0', '2020-01-31T15:00:00Z', ['2020-01', '2019-12']],
    ['3', '2020-02-04T07:59:59Z', ['2020-01', '2019-12']],
    ['3', '2020-02-04T08:00:00Z', ['2020-01', '2020-01']],
    ['45', '2020-03-15T12:00:00Z', ['2019-12', '2019-12']],
    ['45', '2020-03-17T12:00:00Z', ['2020-01', '2020-01']],
  ])(
    'after %s days, at %s, has closed Tokyo and Los Angeles through %j',
    async (days, now, months) => {
      await start(['Asia/Tokyo', 'America/Los_Angeles'], { ADTILL_CLOSE_AFTER_DAYS: days });
      clock.set(now);
      await Promise.all([tick(), tick()]);
      expect(await closedThrough()).toEqual(months);
      const { data } = await app.api.ok('GET', '/invoices');
      expect(data).toHaveLength(months.filter((month) => month === '2020-01').length);
    },
  );

  it('logs who is held and for what, and closes the month once it can', async () => {
    const [books] = await start(['UTC'], { ADTILL_CLOSE_AFTER_DAYS: '0' });
    await books.change({ tax_category: null });
    clock.set('2020-02-10T12:00:00Z');
    await tick();
    expect(log.at(-1)).toMatchObject({
      msg: 'month held for missing details',
      month: '2020-01',
      advertiser_id: books.id,
      missing_details: ['tax_treatment'],
    });
    await books.change({ tax_rate: '19' });
    await tick();
    expect(await closedThrough()).toEqual(['2020-01']);
  });

  it('stops after the advertiser at hand, and goes on at its next run', async () => {
    const [, second] = await start(['UTC', 'UTC', 'UTC'], { ADTILL_CLOSE_AFTER_DAYS: '0' });
    clock.set('2020-02-10T12:00:00Z');
    const jobs = app.nest.get(Jobs);
    const { stopped } = await whileHolding(app.pool, lockOf(second.id), async () => {
      jobs.start();
      // Other jobs start too, and may wait for other locks.
      await until(async () => (await closedThrough())[0] !== null);
      const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'`;
      await until(async () => (await app.sql(waiting)).length > 0);
      return { stopped: jobs.stop() };
    });
    await stopped;
    expect(await closedThrough()).toEqual(['2020-01', '2020-01', null]);
    await tick();
    expect(await closedThrough()).toEqual(['2020-01', '2020-01', '2020-01']);
    expect(await app.verify()).toEqual([]);
  });
});
