import { click } from '@test/api-client';
import { useFinanceApp } from '@test/finance-app';
import { lockOf, until, whileHolding } from '@test/waiting';
import { ReversalBooker } from '../../libs/billing/src/adjustments/application/reversal-booker';
import { CorrectionLock } from '../../libs/billing/src/invoicing/application/correction-lock';

const { app, open } = useFinanceApp();
const MONTHS = ['07', '08', '09', '10', '11'];

afterEach(() => jest.restoreAllMocks());

/** Each month has three clicks, which add up to 1.012. All but November are invoiced, at 1.01. */
async function clicked() {
  const books = await open({ funds: '100', campaign: { rate: '2' } });
  const event = (month: string, id: string, price: string) =>
    click(books.campaignId, { id: id + month, price, occurred_at: `2026-${month}-10T12:00:00Z` });
  await app.api.send(
    ...MONTHS.flatMap((month) => [
      event(month, 'bot', '1.008'),
      event(month, 'small', '0.001'),
      event(month, 'other', '0.003'),
    ]),
  );
  const { invoices } = await books.close('2026-10');
  const reverseBots = async () =>
    (await books.reverse({ event_ids: MONTHS.map((month) => `bot${month}`) })).body;
  return { ...books, july: invoices[0], reverseBots };
}
type Books = Awaited<ReturnType<typeof clicked>>;

/** Runs `work` between each wide reversal's preparation and its booking. */
function afterPreparing(work: () => Promise<unknown>) {
  const booker = app.nest.get(ReversalBooker);
  const prepare = booker.prepareUnlocked.bind(booker);
  return jest.spyOn(booker, 'prepareUnlocked').mockImplementation(async (...args) => {
    const booking = await prepare(...args);
    await work();
    return booking;
  });
}

/** Waits until a transaction holds a correction lock, or waits for one. */
const untilLock = (granted: boolean) =>
  until(async () => {
    const locks = await app.sql(`
      SELECT FROM pg_locks JOIN pg_database d ON d.oid = database AND datname = current_database()
      WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND granted = ${granted}`);
    return locks.length > 0;
  });

it('leaves the account to other changes while it works out its credits', async () => {
  const [books, other] = [await clicked(), await clicked()];
  let answers: any[] = [];
  const preparing = afterPreparing(async () => {
    await app.sql(`${lockOf(books.id)} NOWAIT`);
    await books.change({ tax_rate: '19' });
    answers = [
      await books.click({ occurred_at: '2026-07-10T12:00:00Z' }),
      await books.post('payments', { amount: '5' }),
      await books.reverse({ event_ids: ['other11'] }),
      await other.discount(other.july.id, '0.50'),
    ];
  });
  expect(await books.reverseBots()).toMatchObject({ event_count: 5, returned: '5.048' });
  expect(answers.map(({ status }) => status)).toEqual(['recorded', 201, 201, 201]);
  expect(preparing).toHaveBeenCalledTimes(1);
});

it.each<[string, (books: Books) => Promise<any>]>([
  ['a discount', (books) => books.discount(books.july.id, '0.50')],
  ['a reissue', (books) => books.reissue(books.july.id)],
  ['a reversal with a note', (books) => books.reverse({ event_ids: ['other07'] })],
  ['one without a note', (books) => books.reverse({ event_ids: ['small07'] })],
  ['a closing', async (books) => ({ body: (await books.close('2026-11')).failures[0].error })],
])('tells %s to try again, and so is never outdated', async (_, correct) => {
  const books = await clicked();
  let refusal: unknown;
  const preparing = afterPreparing(async () => (refusal = (await correct(books)).body));
  expect(await books.reverseBots()).toMatchObject({ event_count: 5, returned: '5.048' });
  expect(refusal).toMatchObject({ status: 503, code: 'contention' });
  expect(preparing).toHaveBeenCalledTimes(1);
  expect(await books.notes()).toHaveLength(4);
  expect(await books.list('reversals/unfinished')).toEqual([]);
  expect((await books.reverse({ event_ids: ['other07', 'small07'] })).body.event_count).toBe(2);
});

it('waits for a reissue that is under way, and credits the replacement with its tax', async () => {
  const books = await clicked();
  await books.change({ tax_rate: '19' });
  const lock = app.nest.get(CorrectionLock);
  const waitFor = lock.waitFor.bind(lock);
  let reissuing: any;
  jest.spyOn(lock, 'waitFor').mockImplementationOnce(async (advertiserId) => {
    // The reissue's number waits for the seller.
    const { waiting } = await whileHolding(
      app.pool,
      'SELECT FROM billing.seller FOR UPDATE',
      async () => {
        reissuing = books.reissue(books.july.id);
        await untilLock(true);
        const waiting = waitFor(advertiserId);
        await untilLock(false);
        return { waiting };
      },
    );
    await waiting;
  });
  await books.reverseBots();
  const replacement = await books.invoice((await reissuing).body.id);
  expect(replacement).toMatchObject({ total: '1.20', status: 'cancelled' });
});

it('books an event too that a repeat marks meanwhile, and answers both', async () => {
  const books = await clicked();
  const period = { campaign_id: books.campaignId, from: '2026-07-01', to: '2026-12-31' };
  const reverse = () => books.reverse({ ...period, reference: 'r' });
  let repeating: any;
  afterPreparing(async () => {
    if (repeating) return;
    // The clock stands still, so this is recorded at the very cut-off.
    await books.click();
    repeating = reverse();
    await until(async () => (await books.list('reversals/unfinished'))[0].event_count === 16);
  });
  const { body } = await reverse();
  expect(body.event_count).toBe(16);
  expect(await repeating).toMatchObject({ status: 200, body });
});

it('prepares one at a time, while other changes go on', async () => {
  const [first, second, other] = [await clicked(), await clicked(), await clicked()];
  let mayBook = false;
  const preparing = afterPreparing(() => until(() => mayBook));
  const answers = [first.reverseBots(), second.reverseBots()];
  for (const books of [first, second])
    await until(async () => (await books.list('reversals/unfinished')).length > 0);
  await until(() => preparing.mock.calls.length > 0);
  const edit = await app.api.patch(`/campaigns/${other.campaignId}`, { rate: '3' });
  const preparedMeanwhile = preparing.mock.calls.length;
  mayBook = true;
  expect([edit.status, preparedMeanwhile]).toEqual([200, 1]);
  expect(await Promise.all(answers)).toMatchObject(answers.map(() => ({ returned: '5.048' })));
});
