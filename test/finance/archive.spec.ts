import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { trailOf } from '@test/activity';
import { DECEMBER, manifestsIn, pathsIn, rowsIn, useArchiveApp } from '@test/archive';
import { runInProcess } from '@test/importing';
import { EVENTS } from '@test/stored';
import { readAloud, rawWordsIn } from '@test/trail-words';

const { app, clock, open, archive, argsOf, folder } = useArchiveApp();

const ARCHIVED = { status: 409, body: { code: 'archived' } };
const of = (books: { id: string }, rows: any[]) =>
  rows.filter((row) => row.advertiser_id === books.id);

it('moves every field of a closed month’s events to files, and leaves the books as they were', async () => {
  const books = await open({ campaign: { budget_daily: '10', budget_total: '100' } });
  await books.post('promo-credits', { amount: '0.25' });
  const times = { occurred_at: '2025-10-09T10:00:00.123Z', served_at: '2025-10-09T09:00:00.000Z' };
  await books.click({
    id: 'full',
    ...times,
    price: '1.5',
    quantity: 2,
    item: 'sku',
    placement: 'top',
  });
  await books.click({ id: 'sale', kind: 'conversion', value: '19.99' });
  await books.click({ id: 'bot', item: 'sku' });
  await books.clicks(4);
  const reversal = (await books.reverse({ event_ids: ['bot'] })).body;
  clock.set('2025-11-03T12:00:00Z');
  await books.click({ id: 'november' });
  await books.closeOctober();
  const period = 'from=2025-01-01&to=2025-12-31';
  const readBooks = async () => [
    await books.account(),
    await books.invoices(),
    await books.list('ledger'),
    await books.list('reversals'),
    await app.api.campaign(books.campaignId),
    ...(await Promise.all(
      ['spend?group_by=day', 'spend?group_by=item', 'journal?', 'trial-balance?'].map((report) =>
        app.api.ok('GET', `/reports/${report}&${period}`),
      ),
    )),
  ];
  const before = await readBooks();
  const [stored] = await app.sql(`SELECT * FROM ${EVENTS} WHERE id = 'full'`);

  expect(await archive('--events-per-file', '3')).toMatchObject({
    status: 0,
    complete: true,
    files: 3,
    events: 7,
    billed: { EUR: '7.00' },
    stayed: [],
  });
  expect(await books.stored()).toBe(1);
  expect(await app.sql('SELECT FROM billing.reversed_events')).toEqual([]);
  expect(await readBooks()).toEqual(before);

  const rows = rowsIn(folder());
  const full = rows.find(({ id }) => id === 'full');
  expect(full).toEqual({
    id: 'full',
    advertiser_id: books.id,
    campaign_id: books.campaignId,
    kind: 'click',
    ...times,
    time_given: 'true',
    recorded_at: '2025-10-10T12:00:00.000Z',
    day: '2025-10-09',
    billing_month: '2025-10',
    revision: '1',
    quantity: '2',
    item: 'sku',
    placement: 'top',
    currency: 'EUR',
    price: '1.5',
    value: '',
    billed: '2.00',
    promo: '0.25',
    absorbed: '1.00',
    reason: 'above_rate',
    posting_number: stored.posting_number,
    reversal_id: '',
  });
  const spelledOut = ['packed_id', 'kind_code', 'bucket_start', 'late_month'];
  expect(
    Object.keys(stored).filter((name) => !(name in full) && !spelledOut.includes(name)),
  ).toEqual([]);
  expect(rows.find(({ id }) => id === 'sale')).toMatchObject({
    value: '19.99',
    time_given: 'false',
  });
  expect(rows.find(({ id }) => id === 'bot')).toMatchObject({ reversal_id: reversal.id });

  const manifest = manifestsIn(folder());
  expect(manifest.map(({ file }) => file).sort()).toEqual(pathsIn(folder(), '.gz'));
  for (const { file, sha256, bytes } of manifest) {
    const content = readFileSync(join(folder(), file));
    expect([sha256, Number(bytes)]).toEqual([hash('sha256', content), content.length]);
  }
  const total = (column: string) => manifest.reduce((sum, line) => sum + Number(line[column]), 0);
  expect(['events', 'billed', 'promo', 'absorbed', 'reversed'].map(total)).toEqual([
    7, 7, 0.25, 1, 1,
  ]);
  expect(await archive()).toMatchObject({ status: 0, events: 0, files: 0, manifest: null });
});

it('keeps users’ text from running in a spreadsheet, and gives it back exactly', async () => {
  const books = await open();
  const texts = [
    '=1+1',
    "'=1+1",
    "'",
    '-5',
    ' @x',
    '\tx',
    'a,"b"\r\nc',
    'x\n',
    'a;b',
    '\ufeffŁ😀',
    ' x ',
  ];
  for (const text of texts) await books.click({ id: text, item: text, placement: text });
  await books.closeOctober();
  expect(await archive()).toMatchObject({ events: texts.length });
  for (const column of ['id', 'item', 'placement']) {
    const cells: string[] = rowsIn(folder()).map((row) => row[column]);
    expect(cells.filter((cell) => /^(\s*[-=+@]|\t)/.test(cell))).toEqual([]);
    expect(cells.map((cell) => cell.replace(/^'/, '')).sort()).toEqual(texts.toSorted());
  }
});

it('leaves what is not invoiced, says why, and takes it in a later run', async () => {
  const books = await open({ time_zone: 'Europe/Berlin' });
  const held = await open({ account: { address: null } });
  await Promise.all([books.clicks(3, { item: 'sku' }), held.clicks(2)]);
  expect(await held.closeOctober()).toMatchObject({ held: 1 });
  await books.closeOctober();
  // These two share a posting, and are archived by different runs.
  const [, , late] = await app.api.send(
    {
      id: 'november',
      campaign_id: books.campaignId,
      kind: 'click',
      occurred_at: '2025-10-31T23:30:00Z',
    },
    {
      id: 'late',
      campaign_id: books.campaignId,
      kind: 'click',
      occurred_at: '2025-10-10T12:00:00Z',
      item: 'sku',
    },
    {
      id: 'bot',
      campaign_id: books.campaignId,
      kind: 'click',
      occurred_at: '2025-10-10T12:00:00Z',
    },
  );
  expect(late).toMatchObject({ billed: '1.00' });

  expect(await archive('--dry-run')).toMatchObject({
    status: 0,
    events: 3,
    stayed: expect.arrayContaining([
      { advertiser_id: held.id, reason: 'month_open', events: 2 },
      { advertiser_id: books.id, reason: 'not_invoiced', events: 2 },
    ]),
  });
  expect((await runInProcess(app, argsOf(['--dry-run']))).stdout).toMatch(
    /^Events that would be archived through 2025-10: 3\nEvents that would stay: 4\n/,
  );
  expect([await books.stored(), existsSync(folder())]).toEqual([6, false]);

  const { status, stdout } = await runInProcess(app, argsOf([]));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Events archived through 2025-10: 3\n {2}EUR: 3, billed 3.00\n/);
  expect(stdout).toMatch(new RegExp(`2 because their month is still open.*\n +${held.id}: 2`));
  expect(stdout).toMatch(new RegExp(`2 because they came late.*\n +${books.id}: 2`));
  expect(await held.click({ occurred_at: '2025-10-11T12:00:00Z' })).toMatchObject({
    billed: '1.00',
  });
  expect(await books.click({ id: 'late', item: 'sku' })).toMatchObject({ status: 'duplicate' });
  expect((await books.reverse({ event_ids: ['bot'] })).status).toBe(201);
  expect(await app.verify()).toEqual([]);

  await books.close('2025-11');
  expect(await archive()).toMatchObject({
    events: 2,
    stayed: [{ reason: 'month_open', events: 3 }],
  });
  expect(await app.verify()).toEqual([]);
  await archive('--through', '2025-11');
  expect([await books.stored(), await held.stored()]).toEqual([0, 3]);
  const rows = of(books, rowsIn(folder()));
  expect(rows).toHaveLength(6);
  expect(rows.find(({ id }) => id === 'late')).toMatchObject({
    day: '2025-10-10',
    billing_month: '2025-11',
  });
});

it('says that a period is archived, where it would list, export, find or reverse its events', async () => {
  const books = await open();
  await books.click({ id: 'old' });
  await books.click({ id: 'bot' });
  const earlier = { reference: 'earlier', event_ids: ['bot'] };
  await books.reverse(earlier);
  await books.closeOctober();
  await books.click({ id: 'new' });
  const fresh = await books.addCampaign();
  await archive();

  const events = (query: string, id = books.campaignId) =>
    app.api.get(`/campaigns/${id}/events?${query}`);
  for (const query of [
    'format=csv',
    'format=csv&from=2025-10-31',
    'from=2025-09-01',
    'to=2025-10-01',
  ])
    expect(await events(query)).toMatchObject(ARCHIVED);
  expect((await events('format=csv')).body.detail).toContain('ask from 2025-11-01 on');
  expect((await events('')).body).toMatchObject({
    data: [{ id: 'new' }],
    archived_through: '2025-10',
  });
  expect((await events('from=2025-11-01')).body).toMatchObject({
    data: [{ id: 'new' }],
    archived_through: null,
  });
  expect((await events('format=csv&from=2025-11-01')).body).toContain('new');
  expect((await events('format=csv&to=2025-09-30')).status).toBe(200);
  expect((await events('format=csv', fresh)).status).toBe(200);

  expect(await app.api.get(`${books.path}/events/old`)).toMatchObject(ARCHIVED);
  expect((await app.api.get(`${books.path}/events/never`)).status).toBe(404);

  const span = { campaign_id: books.campaignId, to: '2025-12-31' };
  for (const selection of [{ event_ids: ['new', 'old'] }, { ...span, from: '2025-10-31' }]) {
    const refused = await books.reverse(selection);
    expect(refused).toMatchObject(ARCHIVED);
    expect(refused.body.detail).toContain('through 2025-10 have been archived');
  }
  expect((await books.reverse(earlier)).body).toMatchObject({ event_count: 1 });
  expect((await books.reverse({ ...span, from: '2025-11-01' })).body).toMatchObject({
    event_count: 1,
  });
});

it('reissues and credits an archived month’s invoice, and answers its reversal again', async () => {
  const books = await open();
  const [first, second] = await books.clicks(10, { item: 'sku' });
  const reversal = { reference: 'bots', event_ids: [first!.id] };
  await books.reverse(reversal);
  const [invoice] = (await books.closeOctober()).invoices;
  await books.reverse({ event_ids: [second!.id] });
  await archive();
  expect(await books.stored()).toBe(0);

  expect(await books.reverse(reversal)).toMatchObject({ status: 200, body: { amount: '1.00' } });
  expect((await books.reissue(invoice.id)).status).toBe(201);
  const replacement = (await books.invoices()).find(({ id }: any) => id !== invoice.id);
  expect(replacement).toMatchObject({ subtotal: '8.00' });
  expect((await books.discount(replacement.id, '3')).status).toBe(201);
});

it('records a run in the audit trail', async () => {
  const books = await open();
  await books.clicks(2);
  await books.closeOctober();
  const trail = await trailOf(app, () => archive());
  expect(trail).toMatchObject([
    { action: 'archive.started', after: { through: '2025-10', folder: folder() } },
    { action: 'archive.ended', after: { files: 1, event_count: 2, complete: true } },
  ]);
  expect(readAloud(trail[1])[0]).toBe('Adtill archived 2 events through October 2025');
  expect(rawWordsIn(trail)).toEqual([]);
});

it.each([
  [['--through', '2025-13'], 'through must be a month, such as 2026-11'],
  [['--through', '2025-12'], 'through must be a month that has ended'],
  [['--through', '2052-10'], 'through must be a month that has ended'],
  [['--through', '2052-10', '--dry-run'], 'through must be a month that has ended'],
  [['--to', __filename], 'Could not write'],
  [['--to', ''], 'to must not be empty'],
  [['--events-per-file', 'all'], 'events_per_file must be'],
  [['--to', join(__filename, 'below')], 'Could not write'],
])('refuses %j before it starts', async (options, message) => {
  clock.set(DECEMBER);
  await expect(archive(...options)).rejects.toThrow(message);
  expect(existsSync(folder())).toBe(false);
});

it('lets nothing else delete or change events, also on a connection that has archived', async () => {
  const books = await open();
  await books.click();
  const where = `WHERE advertiser_id = '${books.id}'`;
  const archiving = `SET LOCAL adtill.archiving = 'on';`;
  await app.sql(archiving);
  for (const statement of [
    `DELETE FROM billing.events ${where}`,
    `DELETE FROM billing.reversed_events ${where}`,
    `${archiving} UPDATE billing.events SET billed = 0 ${where}`,
    `${archiving} TRUNCATE billing.events`,
    `${archiving} DELETE FROM billing.postings ${where}`,
  ])
    expect([statement, await app.sql(statement).catch(String)]).toEqual([
      statement,
      expect.stringContaining('append-only'),
    ]);
});
