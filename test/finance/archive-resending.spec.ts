import { BillingPort } from '@adtill/billing';
import { click } from '@test/api-client';
import { rowsIn, useArchiveApp } from '@test/archive';
import { importAsJson } from '@test/importing';
import { ARRIVES, LANDING_URL, linksFor, open as openLink } from '@test/links';
import { buy, clickOn, CPA, giveBack, order, salesOf } from '@test/purchases';
import { newDataDir, spoolFiles } from '@test/spool';
import { EventsConsumer } from '../../libs/billing/src/charging/presentation/events.consumer';
import { ArchivedIdStore } from '../../libs/billing/src/charging/application/archived-id.store';
import { DrainSpoolJob } from '../../libs/serving/src/presentation/drain-spool.job';
import { UnavailableError } from '@adtill/kernel';
import { until } from '@test/waiting';

const dataDir = newDataDir();
const { app, clock, open, archive, save, folder } = useArchiveApp({ ADTILL_DATA_DIR: dataDir });

const TOO_OLD = { status: 'rejected', reason: 'too_old' };
const OCTOBER = '2025-10-09T10:00:00Z';
const spendOf = async ({ campaignId }: { campaignId: string }) =>
  (await app.api.campaign(campaignId)).spend_total;
const untilAllAreSettled = () =>
  until(
    async () =>
      (await app.sql('SELECT FROM serving.conversions WHERE retry_at IS NOT NULL')).length === 0,
  );

afterEach(() => jest.restoreAllMocks());

it('rejects an archived id whatever its time or campaign, and anything new of an archived month', async () => {
  const [books, other] = [await open(), await open()];
  await books.click({ id: 'timed', occurred_at: OCTOBER });
  await books.click({ id: 'timeless' });
  await books.closeOctober();
  await archive();

  const second = await books.addCampaign({ starts_on: '2025-01-01' });
  for (const id of ['timed', 'timeless'])
    for (const event of [
      {},
      { occurred_at: OCTOBER },
      { occurred_at: '2025-12-01T00:00:00Z' },
      { campaign_id: second },
    ])
      expect(await books.click({ id, ...event })).toMatchObject({
        ...TOO_OLD,
        detail: 'an event with this id was recorded, and has been archived',
      });
  expect(await books.click({ occurred_at: '2025-10-31T23:59:59Z' })).toMatchObject({
    ...TOO_OLD,
    detail: 'it occurred on 2025-10-31, and events through 2025-10 have been archived',
  });
  expect(await spendOf(books)).toBe('2.00');

  expect(
    await app.api.send(
      click(books.campaignId, { occurred_at: '2025-11-01T00:00:00Z' }),
      click(books.campaignId, { id: 'timed' }),
      click(other.campaignId, { id: 'timed', occurred_at: OCTOBER }),
    ),
  ).toMatchObject([{ billed: '1.00' }, TOO_OLD, { billed: '1.00' }]);
});

it('rejects them from a file, in its dry run, and from the queue', async () => {
  const books = await open();
  const { campaignId } = books;
  await books.click({ id: 'old' });
  await books.closeOctober();
  await archive();

  const now = '2025-12-01T10:00:00Z';
  const rows = [
    ['old', now],
    ['missed', OCTOBER],
    ['new', now],
  ].map(([id, time]) => `${id},${campaignId},click,${time}\n`);
  const log = save(`id,campaign_id,kind,occurred_at\n${rows.join('')}`);
  for (const option of ['--dry-run', '--absorb'])
    expect(await importAsJson(app, ['events', log, option])).toMatchObject({
      recorded: 1,
      rejected_by_reason: { too_old: 2 },
    });

  const body = Buffer.from(JSON.stringify(click(campaignId, { id: 'old' })));
  expect(
    await app.nest.get(EventsConsumer).handle({ body, receivedAt: clock.now() }),
  ).toMatchObject([{ reason: 'too_old' }]);
  expect(await spendOf(books)).toBe('2.00');
});

it('bills no link again, and empties a spool that holds archived clicks', async () => {
  clock.set('2025-10-31T23:50:00Z');
  const books = await open({ campaign: { landing_url: LANDING_URL } });
  const linkFor = async (fields = {}) =>
    (await linksFor(app.api, { id: books.campaignId }, fields)).click;
  const [anonymous, ofVisitor, missed] = [
    await linkFor(),
    await linkFor({ visitor: 'ann' }),
    await linkFor(),
  ];
  for (const link of [anonymous, ofVisitor]) await openLink(link);
  const away = jest
    .spyOn(app.nest.get(BillingPort), 'chargeServedEvents')
    .mockRejectedValue(new UnavailableError('busy', 'Away'));
  for (const link of [anonymous, missed]) expect(await openLink(link)).toMatchObject(ARRIVES);
  away.mockRestore();
  expect(spoolFiles(dataDir)).not.toEqual([]);

  clock.set('2025-11-01T02:00:00Z');
  await books.close('2025-10');
  expect(await archive()).toMatchObject({ events: 2 });
  await app.nest.get(DrainSpoolJob).run(new AbortController().signal);
  for (const link of [anonymous, ofVisitor]) expect(await openLink(link)).toMatchObject(ARRIVES);
  expect(spoolFiles(dataDir)).toEqual([]);
  expect(await spendOf(books)).toBe('2.00');

  await openLink(await linkFor({ visitor: 'ann' }));
  expect(await spendOf(books)).toBe('3.00');
});

it('leaves the conversions of purchases, so that a late return gives the money back', async () => {
  const books = await open({ campaign: { ...CPA, landing_url: LANDING_URL } });
  await clickOn(app.api, books.campaignId, 'bo');
  const purchase = order('bo');
  await buy(app.api, purchase);
  await books.click({ kind: 'conversion' });
  await books.closeOctober();
  const returnable = { advertiser_id: books.id, reason: 'returnable', events: 1 };
  const outcome = { status: 0, stayed: expect.arrayContaining([returnable]) };
  expect(await archive('--dry-run')).toMatchObject({ ...outcome, events: 2 });
  expect(await archive()).toMatchObject({ ...outcome, events: 2 });

  expect((await giveBack(app.api, purchase.id)).status).toBe(201);
  await untilAllAreSettled();
  expect(await books.notes()).toMatchObject([{ subtotal: '5.00' }]);
  expect(await salesOf(app.api, books.campaignId)).toEqual([1, '0.00', '5.00']);
  expect(await archive()).toMatchObject({ ...outcome, events: 0 });
});

it('gives nothing back for a conversion that came after its month was archived', async () => {
  const books = await open({ campaign: { ...CPA, landing_url: LANDING_URL } });
  await clickOn(app.api, books.campaignId, 'di');
  const purchase = order('di');
  const away = jest
    .spyOn(app.nest.get(BillingPort), 'chargeConversions')
    .mockRejectedValue(new UnavailableError('busy', 'Away'));
  await buy(app.api, purchase);
  await books.closeOctober();
  await archive();
  away.mockRestore();

  await giveBack(app.api, purchase.id);
  await untilAllAreSettled();
  expect(await books.list('reversals')).toEqual([]);
  expect(await spendOf(books)).toBe('0.00');
});

it('keeps no archived id in a reversal or a conversion, and still tells a repeat', async () => {
  const books = await open({ campaign: { ...CPA, landing_url: LANDING_URL } });
  await clickOn(app.api, books.campaignId, 'cy');
  await buy(app.api, order('cy'));
  const event_ids = (await books.clicks(2)).map(({ id }) => id);
  const { body: first } = await books.reverse({ reference: 'bots', event_ids });
  await books.closeOctober();
  await archive();

  const archived = rowsIn(folder()).filter((row) => row.advertiser_id === books.id);
  expect(archived).toHaveLength(3);
  for (const table of ['billing.reversals', 'serving.conversions']) {
    const rows = await app.sql(`SELECT * FROM ${table} WHERE advertiser_id = $1`, [books.id]);
    expect(rows).toHaveLength(1);
    for (const { id } of archived) expect(JSON.stringify(rows)).not.toContain(id);
  }
  const again = (ids: unknown[]) => books.reverse({ reference: 'bots', event_ids: ids });
  expect(await again(event_ids.toReversed())).toMatchObject({ status: 200, body: first });
  expect((await again(event_ids.slice(1))).body.code).toBe('reference_conflict');
});

it('bills nothing that is sent again while it is being archived, and goes on charging', async () => {
  const books = await open();
  const old = await books.clicks(300);
  await books.closeOctober();
  let isRunning = true;
  const running = archive('--events-per-file', '10').finally(() => (isRunning = false));
  const answers = new Set<string>();
  let fresh = 0;
  await Promise.all(
    [1, 300].map(async (size) => {
      for (let turn = 0; isRunning; turn++) {
        const again = size === 1 ? [old[(turn * 7) % 300]!] : old;
        for (const { status, reason } of await app.api.send(...again))
          answers.add(reason ?? status);
        expect(await books.click()).toMatchObject({ billed: '1.00' });
        fresh++;
      }
    }),
  );
  expect(await running).toMatchObject({ status: 0, events: 300 });
  for (const { reason } of await app.api.send(...old)) answers.add(reason);
  expect([...answers].sort()).toEqual(['duplicate', 'too_old']);
  expect([await books.stored(), await spendOf(books)]).toEqual([fresh, `${300 + fresh}.00`]);
});

it('asks for no archived id on behalf of an advertiser that has none', async () => {
  const books = await open();
  await books.closeOctober();
  await archive();
  const findAll = jest.spyOn(app.nest.get(ArchivedIdStore), 'findAll');
  await books.clicks(2, { occurred_at: OCTOBER });
  expect(findAll.mock.calls.flat(2)).toEqual([]);
  expect(await spendOf(books)).toBe('2.00');
});
