import { BillingPort } from '@adtill/billing';
import { trailOf } from '@test/activity';
import { csv, useBankApp } from '@test/bank';
import { SELLER } from '@test/finance';
import { importAsJson, useFolder } from '@test/importing';
import { withOpening } from '@test/opening';

const { app, open, upload, act } = useBankApp();
const { save } = useFolder();

const startOn = (books_start_on: unknown) => app.api.put('/seller', { ...SELLER, books_start_on });
const moveIn = (fields = {}) =>
  withOpening(app.api, open, { account: { credit_limit: '500' }, ...fields });
const at = (occurred_at: string) => ({ occurred_at });

// Spend that waits for its invoice would keep the next test from setting the date.
afterEach(async () => {
  await app.api.ok('POST', '/invoice-runs', { month: '2026-11' });
  await startOn(null);
});

it('rejects what occurred before it in the advertiser’s time zone, for old and new advertisers', async () => {
  const earlier = await moveIn({ time_zone: 'Europe/Berlin' });
  expect((await startOn('2026-11-01')).body.books_start_on).toBe('2026-11-01');
  for (const books of [earlier, await moveIn({ time_zone: 'Europe/Berlin' })]) {
    expect(await books.click(at('2026-10-31T22:59:59Z'))).toMatchObject({
      status: 'rejected',
      reason: 'before_start',
      detail: 'it occurred before 2026-11-01, when the books start',
    });
    expect(await books.click(at('2026-10-31T23:00:00Z'))).toMatchObject({ billed: '1.00' });
    expect(await books.prepay('5')).toMatchObject({ date: '2026-10-31' });
  }
});

it('rejects the same from a file, in a dry run, with --absorb, and from links and purchases', async () => {
  await startOn('2026-11-01');
  const { campaignId } = await moveIn();
  const log = save(
    `id,campaign_id,kind,occurred_at\nold,${campaignId},click,2026-10-05T10:00:00Z\nnew,${campaignId},click,2026-11-05T10:00:00Z\n`,
  );
  for (const option of ['--dry-run', '--absorb'])
    expect(await importAsJson(app, ['events', log, option])).toMatchObject({
      recorded: 1,
      rejected_by_reason: { before_start: 1 },
    });

  const time = '2026-10-05T10:00:00Z';
  const served: any = {
    id: 'link',
    occurredAt: time,
    servedAt: time,
    revision: 1,
    price: '1',
    item: null,
    placement: null,
  };
  const billing = app.nest.get(BillingPort);
  expect([
    ...(await billing.chargeServedEvents(campaignId as any, [{ ...served, kind: 'click' }])),
    ...(await billing.chargeConversions([{ ...served, campaignId, value: null }])),
  ]).toEqual(['before_start', 'before_start']);
});

it('stays if a request leaves it out, goes with null, and is no far day', async () => {
  await startOn('2026-11-01');
  expect((await app.api.ok('PUT', '/seller', SELLER)).books_start_on).toBe('2026-11-01');
  for (const day of ['2062-11-01', '2026-02-30', 'soon'])
    expect((await startOn(day)).body.errors).toMatchObject([{ pointer: '/books_start_on' }]);
  const books = await moveIn();
  expect(
    (await app.api.put('/seller', { ...SELLER, country: 'XX', books_start_on: null })).status,
  ).toBe(400);
  expect(await books.click(at('2026-10-05T10:00:00Z'))).toMatchObject({ reason: 'before_start' });
  expect((await startOn(null)).body.books_start_on).toBeNull();
  expect(await books.click(at('2026-10-05T10:00:00Z'))).toMatchObject({ status: 'recorded' });
});

it('cannot pass spend that waits for its invoice, until that is reversed or invoiced', async () => {
  const [reversed, invoiced] = [await moveIn(), await moveIn()];
  await reversed.click({ id: 'a', ...at('2026-09-05T10:00:00Z') });
  await invoiced.click({ id: 'b', ...at('2026-10-05T10:00:00Z') });
  expect((await startOn('2026-11-01')).body).toMatchObject({
    code: 'billed_before_start',
    detail: expect.stringContaining('from 2026-09-05'),
  });
  expect((await startOn('2026-09-05')).status).toBe(200);
  await reversed.reverse({ event_ids: ['a'] });
  await invoiced.close('2026-10');
  expect((await startOn('2026-11-01')).status).toBe(200);
  expect(await invoiced.click({ id: 'b', ...at('2026-10-05T10:00:00Z') })).toMatchObject({
    status: 'duplicate',
    billed: '1.00',
  });
});

it('either rejects an old event or is refused, when the two race', async () => {
  const books = await moveIn();
  const [event, { status }] = await Promise.all([
    books.click(at('2026-10-05T10:00:00Z')),
    startOn('2026-11-01'),
  ]);
  expect([
    ['rejected', 200],
    ['recorded', 409],
  ]).toContainEqual([event.status, status]);
});

describe('a bank line that names an opening invoice', () => {
  it('is skipped and counted before the start, and booked from then on', async () => {
    await startOn('2026-11-01');
    const books = await moveIn();
    const { number } = await books.owe('70');
    const [paidBefore, paidAfter] = [
      { date: '2026-10-31', amount: '30', text: number },
      { date: '2026-11-01', amount: '70', text: number },
    ];
    expect(await upload(csv([paidBefore]))).toMatchObject({ before_start: 1, id: null });
    expect(await upload(csv([paidBefore, paidAfter]))).toMatchObject({
      before_start: 1,
      booked: 1,
      debits: 0,
    });
    expect((await app.api.ok('GET', '/bank-statements?order=desc')).data[0].before_start).toBe(1);
    expect(await books.invoices()).toMatchObject([{ status: 'paid' }]);
    expect(await books.paid()).toEqual(['70.00']);
  });

  it('leaves one entry in the trail for each import, also if nothing is new, and none for a dry run', async () => {
    await startOn('2026-11-01');
    const { number } = await (await moveIn()).owe('72');
    const [old, recent] = ['2026-10-31', '2026-11-02'].map((date) =>
      csv([{ date, amount: '72', text: number }]),
    );
    const trail = await trailOf(app, async () => {
      for (const file of [old, recent, recent])
        for (const dryRun of [true, false])
          await app.api.ok('POST', `/bank-statements?dry_run=${dryRun}`, file);
    });
    expect(trail.filter(({ action }) => action.includes('import'))).toMatchObject([
      { action: 'import.run', after: { kind: 'bank', before_start: 1 } },
      { action: 'bank_statement.imported', after: { booked: 1 } },
      { action: 'import.run', after: { kind: 'bank', duplicates: 1 } },
    ]);
  });

  it('waits on the list where there is no start', async () => {
    const books = await moveIn();
    const { number, invoice_id } = await books.owe('71');
    const { lines } = await upload(csv([{ amount: '71', text: `Invoice ${number}` }]));
    expect(lines).toMatchObject([
      { status: 'unmatched', reason: 'opening_invoice', suggestions: [{ invoice_id }] },
    ]);
    expect(await books.paid()).toEqual([]);
    await act(lines[0], 'assign', { invoice_id });
    expect(await books.invoices()).toMatchObject([{ status: 'paid' }]);
  });
});
