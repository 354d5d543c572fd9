import { BillingPort } from '@adtill/billing';
import { ConflictError, type Id } from '@adtill/kernel';
import { Logger } from '@adtill/platform';
import { trailOf } from '@test/activity';
import { ApiClient, click } from '@test/api-client';
import { expectBooksToAgree } from '@test/books';
import { startServer } from '@test/cli';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';
import { useReversalSteps } from '@test/reversal-steps';
import { lockOf, until, whileHolding } from '@test/waiting';
import { ReversalBooker } from '../../libs/billing/src/adjustments/application/reversal-booker';

const { app, clock, open } = useFinanceApp();
const { beforeEachStep, endBuckets, failAfter, runJob, setStepEvents } = useReversalSteps(
  app,
  clock,
  2,
);

/** Of the nine clicks below. */
const WHOLE = { event_count: 9, amount: '9.00', promo: '1.50', returned: '9.00' };
const DAYS = ['10-30', '10-31', '10-31', '11-10', '11-10', '11-10', '12-01', '12-01', '12-02'];
const IDS = DAYS.map((_, index) => `e${index}`);
const STEPS = 5;

/** Nine clicks of 1.00 in three months, of which October is invoiced. Promotional credit paid 1.50. */
async function clicked() {
  const books = await open({ funds: '100' });
  await books.post('promo-credits', { amount: '1.50' });
  for (const [index, day] of DAYS.entries()) {
    const item = index % 3 === 0 ? undefined : `sku-${index % 2}`;
    await books.click({ id: IDS[index], item, occurred_at: `2026-${day}T12:00:00Z` });
    await endBuckets();
  }
  const [october] = (await books.close('2026-10')).invoices;
  const period = { campaign_id: books.campaignId, from: '2026-10-01', to: '2026-12-31' };
  const spend = async (groupBy: string) =>
    (await app.api.ok('GET', `/reports/spend?advertiser_id=${books.id}&group_by=${groupBy}`)).data;
  return {
    ...books,
    october,
    spend,
    asked: { ...period, reference: 'r', reason: 'Bots' },
    unfinished: () => books.list('reversals/unfinished'),
    event: (id: string) => app.api.ok('GET', `${books.path}/events/${id}`),
    booked: () =>
      Promise.all([
        books.account(),
        books.list('ledger'),
        books.list('reversals'),
        books.notes(),
        spend('day'),
        app.api.campaign(books.campaignId),
        app.api.ok('GET', `/campaigns/${books.campaignId}/events`),
        app.api.ok('GET', `${books.path}/events/e0`),
      ]),
  };
}

async function expectBookedOnce(books: Awaited<ReturnType<typeof clicked>>) {
  expect(await books.list('reversals')).toMatchObject([WHOLE]);
  expect(await books.notes()).toMatchObject([{ invoice_id: books.october.id, total: '1.50' }]);
  expect(await books.account()).toMatchObject({ balance: '100.00', promo_balance: '1.50' });
  expect(await books.unfinished()).toEqual([]);
}

describe('step by step', () => {
  it.each([
    ['a period', {}],
    ['listed events', { campaign_id: undefined, from: undefined, to: undefined, event_ids: IDS }],
  ])('books nothing of %s until the last step, and the books always agree', async (_, fields) => {
    const books = await clicked();
    const before = await books.booked();
    const progress: unknown[] = [];
    beforeEachStep(async (taken) => {
      await expectBooksToAgree(app);
      expect(await books.booked()).toEqual(before);
      progress.push((await books.unfinished()).map((one: any) => one.event_count));
      // The events that are marked do not turn up as having no item.
      const rows = await books.spend('item');
      const { clicks } = rows.find(({ item }: any) => item === null);
      expect(clicks).toBe([3, 2, 1, 1, 0][taken]);
    });
    const answer = await books.reverse({ ...books.asked, ...fields });
    expect(answer).toMatchObject({ status: 201, body: WHOLE });
    expect(progress).toEqual([[], [2], [4], [6], [8]]);
    await expectBookedOnce(books);
    const returns = (await books.list('ledger')).filter(({ kind }: any) => kind === 'reversal');
    expect(returns.map(({ date }: any) => date)).toEqual(['2026-11-10', '2026-12-02']);
  });

  it('leaves out an event that joins the last bucket meanwhile', async () => {
    const books = await clicked();
    for (const id of ['first', 'second']) {
      clock.advance(1);
      await books.click({ id });
    }
    beforeEachStep(async (taken) => {
      clock.advance(1);
      if (taken === 0) await books.click({ id: 'late' });
    });
    expect((await books.reverse(books.asked)).body).toMatchObject({ event_count: 11 });
    expect(await books.event('late')).toMatchObject({ billed: '1.00', reversal: null });
  });

  it('goes on charging, and leaves out what arrives in the period meanwhile', async () => {
    const books = await clicked();
    const arrivals: unknown[] = [];
    beforeEachStep(async () => {
      clock.advance(1);
      for (const day of ['10-30', '12-02'])
        arrivals.push((await books.click({ occurred_at: `2026-${day}T12:00:00Z` })).billed);
    });
    expect((await books.reverse(books.asked)).body).toMatchObject(WHOLE);
    expect(arrivals).toEqual(Array(2 * STEPS).fill('1.00'));
    expect(await books.account()).toMatchObject({ balance: '90.00' });
  });

  it('splits a batch, and takes events that a clock which is ahead recorded', async () => {
    const books = await open({ funds: '10' });
    await app.api.send(...IDS.map(() => click(books.campaignId, NOVEMBER)));
    clock.advance(-90_000);
    let steps = 0;
    beforeEachStep(() => steps++);
    const period = { campaign_id: books.campaignId, from: '2026-11-10', to: '2026-11-10' };
    expect((await books.reverse(period)).body).toMatchObject({ event_count: 9, returned: '9.00' });
    expect(steps).toBeGreaterThanOrEqual(STEPS);
  });

  it('reads each event once where a day has late events too', async () => {
    const books = await clicked();
    for (const id of 'abc') {
      await books.click({ id, occurred_at: '2026-10-30T12:00:00Z' });
      clock.advance(1);
    }
    const { body } = await books.reverse({ ...books.asked, dry_run: true });
    expect(body).toMatchObject({ event_count: 12, returned: '12.00' });
    const reversal = await books.reverse({ ...books.asked, preview_token: body.preview_token });
    expect(reversal.body).toMatchObject({ event_count: 12, returned: '12.00' });
  });

  it('reverses a few minutes among many other events in one step', async () => {
    const books = await clicked();
    await books.click({ id: 'bot', occurred_at: '2026-11-10T13:00:00Z' });
    let steps = 0;
    beforeEachStep(() => steps++);
    const minutes = { ...books.asked, from: '2026-11-10T12:30:00Z', to: '2026-11-10T13:30:00Z' };
    expect((await books.reverse({ ...minutes, dry_run: true })).body.event_count).toBe(1);
    expect([(await books.reverse(minutes)).body.event_count, steps]).toEqual([1, 1]);
  });
});

describe('after a crash', () => {
  it.each([1, STEPS - 1])('a job finishes it after step %i, in its author’s name', async (step) => {
    const books = await clicked();
    const finance = await app.api.as('finance');
    failAfter(step);
    const trail = await trailOf(app, async () => {
      const { status, body } = await finance.post(`${books.path}/reversals`, books.asked);
      expect([status, body.code]).toEqual([503, 'outcome_unknown']);
      await runJob(0);
      expect(await books.unfinished()).toMatchObject([{ ...books.asked, event_count: 2 * step }]);
      await expectBooksToAgree(app);
      await Promise.all([runJob(), runJob()]);
    });
    await expectBookedOnce(books);
    expect(trail.filter(({ action }) => action === 'reversal.made')).toMatchObject([
      { actor_name: 'finance' },
    ]);
    const repeat = await books.reverse(books.asked);
    expect([repeat.status, [repeat.body]]).toEqual([200, await books.list('reversals')]);
  });

  it('a repeat finishes it, and other content cannot take its reference', async () => {
    const books = await clicked();
    failAfter(2);
    await books.reverse(books.asked);
    const [{ id }] = await books.unfinished();
    for (const other of [{ to: '2026-11-30' }, { reason: 'Fraud' }])
      expect((await books.reverse({ ...books.asked, ...other })).body.code).toBe(
        'reference_conflict',
      );
    expect((await books.reverse({ ...books.asked, dry_run: true })).body.code).toBe('busy');
    expect(await books.reverse(books.asked)).toMatchObject({ status: 200, body: { id, ...WHOLE } });
    await expectBookedOnce(books);
  });

  it('one whose booking is refused is logged, holds up no other, and is booked once it can be', async () => {
    const [stuck, other] = [await clicked(), await clicked()];
    const booker = app.nest.get(ReversalBooker);
    const book = booker.book.bind(booker);
    const refusing = jest.spyOn(booker, 'book').mockImplementation(async (account, ...rest) => {
      const booked = await book(account, ...rest);
      if (account.id === stuck.id) throw new ConflictError('refused', 'It cannot be booked');
      return booked;
    });
    const logged = jest.spyOn(app.nest.get(Logger), 'error').mockImplementation();
    try {
      expect((await stuck.reverse(stuck.asked)).body.code).toBe('outcome_unknown');
      failAfter(1);
      await other.reverse(other.asked);
      await runJob();
      expect(logged).toHaveBeenCalledWith(
        expect.objectContaining({ advertiser_id: stuck.id, reference: 'r' }),
        'reversal unfinished',
      );
    } finally {
      for (const spy of [refusing, logged]) spy.mockRestore();
    }
    await expectBookedOnce(other);
    expect(await stuck.notes()).toEqual([]);
    expect(await stuck.unfinished()).toMatchObject([{ event_count: 9 }]);
    await expectBooksToAgree(app);
    await runJob();
    await expectBookedOnce(stuck);
  });

  it('keeps nothing if it comes before the first step', async () => {
    const books = await clicked();
    failAfter(0);
    expect((await books.reverse(books.asked)).body.code).toBe('database_unavailable');
    await runJob();
    expect([await books.unfinished(), await books.list('reversals')]).toEqual([[], []]);
  });

  it('verify notices a wrong sum of an unfinished reversal, or sums that belong to none', async () => {
    const books = await clicked();
    failAfter(2);
    await books.reverse(books.asked);
    for (const column of ['billed', 'clicks', 'event_count']) {
      await app.sql(`UPDATE billing.unfinished_totals SET ${column} = ${column} + 1`);
      expect(await app.verify()).not.toEqual([]);
      await app.sql(`UPDATE billing.unfinished_totals SET ${column} = ${column} - 1`);
    }
    const [{ id }] = await books.unfinished();
    await app.sql('UPDATE billing.unfinished_reversals SET id = gen_random_uuid()');
    expect(await app.verify()).not.toEqual([]);
    await app.sql('UPDATE billing.unfinished_reversals SET id = $1', [id]);
    await runJob();
  });

  it('another instance finishes what a killed server was about to book', async () => {
    const books = await open({ funds: '100' });
    for (let batch = 0; batch < 5; batch++) {
      const event = () => click(books.campaignId, { price: '0.01', ...NOVEMBER });
      await app.api.send(...Array.from({ length: 1_000 }, event));
      clock.advance(1);
    }
    await books.close('2026-11');
    const period = { campaign_id: books.campaignId, from: '2026-11-10', to: '2026-11-10' };
    const asked = { ...period, reference: 'r', reason: 'Bots' };
    const server = await startServer(app.env);
    // The credit note's number waits for the seller, once all events are marked.
    await whileHolding(app.pool, 'SELECT FROM billing.seller FOR UPDATE', async () => {
      const lost = new ApiClient(server.url)
        .post(`${books.path}/reversals`, asked)
        .catch(() => null);
      await until(async () => (await books.list('reversals/unfinished'))[0]?.event_count === 5_000);
      await server.stop('SIGKILL');
      expect(await lost).toBeNull();
    }).finally(() => server.stop('SIGKILL'));
    await expectBooksToAgree(app);
    setStepEvents(400);
    const repeat = await books.reverse(asked);
    expect(repeat).toMatchObject({ status: 200, body: { event_count: 5_000, returned: '50.00' } });
    expect(await books.notes()).toMatchObject([{ total: '50.00' }]);
  }, 120_000);
});

describe('meanwhile', () => {
  it('a double click gets the same reversal, also with a token and an Idempotency-Key', async () => {
    const books = await clicked();
    const { preview_token } = (await books.reverse({ ...books.asked, dry_run: true })).body;
    const send = () =>
      app.api.post(
        `${books.path}/reversals`,
        { ...books.asked, preview_token },
        { 'Idempotency-Key': 'k' },
      );
    const answers = await Promise.all([send(), send(), send()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    const [booked] = await books.list('reversals');
    expect(answers.map(({ body }) => body)).toEqual([booked, booked, booked]);
    await expectBookedOnce(books);
  });

  it('a client that hangs up does not stop it', async () => {
    const books = await clicked();
    const client = new AbortController();
    beforeEachStep(async (taken) => {
      if (taken !== 1) return;
      client.abort();
      await books.account();
    });
    const call = fetch(`${app.url}/api/v1${books.path}/reversals`, {
      method: 'POST',
      headers: { authorization: `Bearer ${app.api.key}`, 'content-type': 'application/json' },
      body: JSON.stringify(books.asked),
      signal: client.signal,
    });
    await expect(call).rejects.toThrow('aborted');
    await until(async () => (await books.list('reversals')).length > 0);
    await expectBookedOnce(books);
  });

  it('an overlapping reversal takes only the events that it reaches first', async () => {
    const books = await clicked();
    failAfter(2);
    await books.reverse(books.asked);
    await app.nest.get(BillingPort).reverseEvents(books.id as Id, {
      reference: 'return',
      reason: 'Returned',
      eventIds: ['e2'],
    });
    const other = await books.reverse({ ...books.asked, reference: 'other', to: '2026-12-01' });
    expect(other.body).toMatchObject({ event_count: 4, returned: '4.00', credit_note_ids: [] });
    await expectBooksToAgree(app);
    await runJob();
    const counts = (await books.list('reversals')).map(({ event_count }: any) => event_count);
    expect(counts).toEqual([5, 0, 4]);
    expect(await books.account()).toMatchObject({ balance: '100.00', promo_balance: '1.50' });
  });

  it('a month that closes is invoiced whole, and credited on the invoice that stands at the end', async () => {
    const books = await clicked();
    let [november, reissued]: any[] = [];
    beforeEachStep(async (taken) => {
      if (taken === 2) [november] = (await books.close('2026-11')).invoices;
      if (taken === 3) reissued = (await books.reissue(november.id)).body;
      if (taken === 4) await books.discount(books.october.id, '1');
      await expectBooksToAgree(app);
    });
    const { body } = await books.reverse(books.asked);
    expect(november.total).toBe('3.00');
    expect(body).toMatchObject({ ...WHOLE, returned: '8.00' });
    const notes = (await books.notes()).filter(({ id }: any) => body.credit_note_ids.includes(id));
    expect(notes).toMatchObject([
      { invoice_id: books.october.id, total: '0.50' },
      { invoice_id: reissued.id, total: '3.00' },
    ]);
    expect(await books.event('e3')).toMatchObject({
      invoice: { id: reissued.id },
      credit_note: { id: notes[1].id },
    });
    expect(await books.account()).toMatchObject({ balance: '100.00' });
  });

  it('the campaign and the advertiser cannot be deleted, and archiving the campaign changes nothing', async () => {
    const books = await clicked();
    failAfter(1);
    await books.reverse(books.asked);
    for (const path of [`/campaigns/${books.campaignId}`, books.path])
      expect((await app.api.delete(path)).status).toBe(409);
    await app.api.ok('POST', `/campaigns/${books.campaignId}/archive`);
    await runJob();
    await expectBookedOnce(books);
  });
});

describe('a dry run', () => {
  it('answers without the account’s lock, keeps nothing, and gives what the reversal then gives', async () => {
    const books = await clicked();
    await books.reverse({ event_ids: ['e8'] });
    const before = await books.booked();
    const answer = await whileHolding(app.pool, lockOf(books.id), () =>
      books.reverse({ ...books.asked, dry_run: true }),
    );
    const { preview_token, ...previewed } = answer.body;
    expect([await books.booked(), await books.unfinished()]).toEqual([before, []]);
    const { body } = await books.reverse({ ...books.asked, preview_token });
    expect(body).toEqual({ ...previewed, id: body.id, credit_note_ids: [expect.any(String)] });
    expect(body).toMatchObject({ event_count: 8, returned: '8.00' });
  });

  it('has a token that refuses a reversal before its first step, if more events match', async () => {
    const books = await clicked();
    const { preview_token } = (await books.reverse({ ...books.asked, dry_run: true })).body;
    await books.click({ occurred_at: '2026-12-09T12:00:00Z' });
    const before = [await books.booked(), await books.spend('item')];
    const refused = await books.reverse({ ...books.asked, preview_token });
    expect(refused.body.code).toBe('preview_outdated');
    expect([await books.booked(), await books.spend('item')]).toEqual(before);
    expect(await books.unfinished()).toEqual([]);
  });

  it('has a token that holds for a small reversal up to the moment of booking', async () => {
    const books = await clicked();
    const asked = { event_ids: ['e8'] };
    const { preview_token } = (await books.reverse({ ...asked, dry_run: true })).body;
    beforeEachStep(() => books.reverse(asked));
    expect((await books.reverse({ ...asked, preview_token })).body.code).toBe('preview_outdated');
  });
});

// Last, because the lock is for all advertisers.
it('posts after the books’ lock if that moves meanwhile', async () => {
  const books = await clicked();
  failAfter(1);
  await books.reverse(books.asked);
  await app.api.ok('PUT', '/books', { locked_through: '2026-12-05' });
  await runJob();
  await expectBookedOnce(books);
  const returns = (await books.list('ledger')).filter(({ kind }: any) => kind === 'reversal');
  expect(returns.map(({ date }: any) => date)).toEqual(['2026-12-06', '2026-12-06']);
});
