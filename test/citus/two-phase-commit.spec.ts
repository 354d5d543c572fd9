import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import {
  crash,
  holdingCommits,
  isBetweenPhases,
  preparedAt,
  queryAt,
  withSetting,
  workerOf,
} from '@test/citus';
import { openBooks, SELLER } from '@test/finance';
import { NOVEMBER } from '@test/finance-app';
import { until } from '@test/waiting';

const app = useApp({
  clock: new FakeClock('2026-12-10T12:00:00Z'),
  database: { lockTimeoutMs: 200, retry: { maxAttempts: 2, firstDelayMs: 10, maxDelayMs: 10 } },
});
beforeAll(() => app.api.ok('PUT', '/seller', SELLER));

type Books = Awaited<ReturnType<typeof openBooks>>;
const FIRST = { id: 'first', quantity: 8, ...NOVEMBER };
const send = ({ campaignId }: Books, event = {}) =>
  app.api.post('/events', { events: [click(campaignId, { ...NOVEMBER, ...event })] });

/** Bills 8 of a daily budget of 10, and crashes a node between the two phases of that commit. */
async function whileUnfinished(
  victim: 'worker' | 'coordinator',
  work: (books: Books) => Promise<void>,
) {
  const books = await openBooks(app.api, { funds: '100', campaign: { budget_daily: '10' } });
  const coordinator = app.env.DATABASE_URL;
  const worker = await workerOf(coordinator, books.id);
  await withSetting(coordinator, 'citus.recover_2pc_interval', '-1', async () => {
    const { sending } = await holdingCommits(coordinator, async () => {
      const sending = send(books, FIRST);
      await until(() => isBetweenPhases(coordinator, worker));
      await crash(victim === 'worker' ? worker : coordinator);
      return { sending };
    });
    await sending;
    // The coordinator has the charge, and the worker does not show it.
    await until(async () => (await app.api.get(`${books.path}/account`)).body.balance === '92.00');
    expect(await preparedAt(worker)).toHaveLength(1);
    expect(
      await queryAt(coordinator, `SELECT FROM billing.events WHERE advertiser_id = '${books.id}'`),
    ).toEqual([]);
    await work(books);
  });
  await until(async () => (await preparedAt(worker)).length === 0);
  return books;
}

describe.each(['worker', 'coordinator'] as const)(
  'a %s that dies between the two phases',
  (victim) => {
    let books: Books;
    let meanwhile: Record<string, any>;

    beforeAll(async () => {
      books = await whileUnfinished(victim, async (books) => {
        const other = await openBooks(app.api, { funds: '5' });
        meanwhile = {
          // Another day's event changes no row that the unfinished commit holds, but for the lock.
          charges: [
            await send(books, FIRST),
            await send(books, { quantity: 8 }),
            await send(books, { occurred_at: '2026-11-11T12:00:00Z' }),
          ].map(({ status }) => status),
          reversals: [
            await books.reverse({ event_ids: [FIRST.id] }),
            await books.reverse({
              campaign_id: books.campaignId,
              from: '2026-11-01',
              to: '2026-11-30',
            }),
          ].map(({ status }) => status),
          run: await books.close('2026-11'),
          report: await app.api.get(`${books.path}/statement`),
          verified: await app.verify().catch((error) => error),
          otherCharge: await other.click(),
        };
      });
    });

    it('keeps the advertiser from being charged or invoiced until Citus has finished the commit', () => {
      expect(meanwhile.charges).toEqual([503, 503, 503]);
      expect(meanwhile.run).toMatchObject({ invoices: [], failures: [{ error: { status: 503 } }] });
    });

    it('does not let a reversal take the event for unknown', () => {
      expect(meanwhile.reversals).toEqual([503, 503]);
    });

    it('holds up no other advertiser', () => {
      expect(meanwhile.otherCharge).toMatchObject({ status: 'recorded', billed: '1.00' });
    });

    it('makes reports and verify say so, instead of giving wrong figures', () => {
      const message = 'A worker has yet to finish a commit';
      expect(meanwhile.report).toMatchObject({ status: 503, body: { detail: message } });
      expect(meanwhile.verified).toMatchObject({ message });
    });

    it('loses nothing, and bills nothing twice or past the budget', async () => {
      expect(await books.click(FIRST)).toMatchObject({ status: 'duplicate', billed: '8.00' });
      expect(await books.click({ quantity: 8, ...NOVEMBER })).toMatchObject({
        billed: '2.00',
        reason: 'budget_daily_exceeded',
      });
      expect((await books.close('2026-11')).invoices).toMatchObject([{ subtotal: '10.00' }]);
      expect(await app.verify()).toEqual([]);
    });
  },
);
