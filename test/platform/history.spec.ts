import { FakeClock, useApp, type TestApp } from '@test/app';
import { fill, idOf, ONE_CONNECTION, pagesRead } from '@test/pages';
import { pastTrail } from '@test/past-trail';
import { SettleBankLinesJob } from '../../libs/payments/src/bank/presentation/settle-bank-lines.job';
import { PurchaseStore } from '../../libs/serving/src/purchases/application/purchase.store';
import { ForgetVisitorsJob } from '../../libs/serving/src/presentation/forget-visitors.job';
import { RetryConversionsJob } from '../../libs/serving/src/purchases/presentation/retry-conversions.job';

const NOW = '2026-11-10T12:00:00Z';
const ROWS_A_MONTH = 1_500;
const clock = new FakeClock(NOW);
const histories = [2, 20].map((months) => ({
  months,
  app: useApp({ clock, database: ONE_CONNECTION }),
}));

const uuid = (n: number) =>
  n
    .toString(16)
    .padStart(32, '0')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
const ADVERTISER = uuid(1);

const historyOf = (months: number) => `
  ${pastTrail(NOW, months, ROWS_A_MONTH)};

  INSERT INTO activity.emails (id, kind, advertiser_id, subject_id, status, attempts, resends, tries, queued_at, created_at)
  SELECT id, CASE WHEN rare THEN 'credit_note' ELSE 'invoice' END, owner, ${idOf('1 + age % 20')},
    CASE WHEN rare THEN 'cancelled' WHEN age % 100 = 0 THEN 'failed' ELSE 'sent' END, '[]', 0, 1, at, at FROM past;

  INSERT INTO payments.card_payments (advertiser_id, id, kind, mode, amount, currency, save_card, status, entries, disputes, created_at, checks, notices)
  SELECT owner, id, CASE WHEN rare THEN 'automatic' ELSE 'checkout' END, 'test', 10, 'EUR', false,
    CASE WHEN rare THEN 'pending' ELSE 'paid' END, '[]', '[]', at, 0, 0 FROM past;

  INSERT INTO payments.bank_statements VALUES (${idOf(1)}, 'All', 'csv', NULL, NULL, 0, 0, 0, 0, 0, 0, '${NOW}', 0);
  INSERT INTO payments.bank_lines (id, statement_id, layout, date, amount, currency, text, details, names, sightings, suggestions, status, doubt, updated_at)
  SELECT id, ${idOf(1)}, 'csv', at, 10, 'EUR', repeat('x', 100), '', '[]', '[]', '[]',
    CASE WHEN rare THEN 'unmatched' ELSE 'ignored' END, CASE WHEN rare THEN 'no_match' END, at FROM past;

  INSERT INTO serving.purchases (id, visitor_hash, currency, occurred_at, lines)
  SELECT id, CASE WHEN at > timestamptz '${NOW}' - interval '7 days' THEN id END, 'EUR', at, repeat('x', 100) FROM past;

  INSERT INTO catalog.advertisers (id, name, country, currency, time_zone, version, created_at, updated_at)
  VALUES (${idOf(1)}, 'Acme', 'DE', 'EUR', 'UTC', 1, '${NOW}', '${NOW}');
  INSERT INTO catalog.campaigns (id, advertiser_id, currency, pricing_model, status, name, rate, starts_on, pacing, version, created_on, created_at, updated_at)
  SELECT id, ${idOf(1)}, 'EUR', 'cpc', 'archived', 'Over', 1, at, 'asap', 2, at, at, at FROM past;
  ANALYZE`;

beforeAll(async () => {
  await Promise.all(histories.map(({ app, months }) => fill(app, historyOf(months))));
}, 120_000);

/** Indexes gain a level between these two sizes, which adds a page to each look-up. */
const DEEPER_INDEXES = 4;

async function expectSameCost(work: (app: TestApp) => Promise<unknown>) {
  const pages: number[] = [];
  for (const { app } of histories) {
    // The first time also fills the planner's caches.
    await work(app);
    pages.push(await pagesRead(app, () => work(app)));
  }
  expect(pages[1]).toBeLessThanOrEqual(1.5 * pages[0]! + DEEPER_INDEXES);
}

const SINCE = 'since=2026-11-01T00:00:00Z';

describe('ten times the history adds at most half', () => {
  it.each([
    '/activity?order=desc',
    `/activity?${SINCE}`,
    `/activity?${SINCE}&order=desc`,
    `/activity?${SINCE}&advertiser_id=${ADVERTISER}`,
    `/activity?${SINCE}&subject_id=1`,
    `/activity?${SINCE}&actor=cli`,
    `/activity?${SINCE}&action=payment.changed`,
    `/activity?${SINCE}&subject_type=payment`,
    '/activity?before=2026-11-01T00:00:00Z&order=desc',
    '/activity?before=2026-11-01T00:00:00Z&subject_id=rare',
    '/activity?subject_id=rare',
    '/activity?subject_type=floor',
    '/activity?action=floor.changed',
    '/activity?actor=cli',
    `/activity?advertiser_id=${ADVERTISER}&actor=cli`,
    `/activity?advertiser_id=${ADVERTISER}&subject_type=payment&order=desc`,
    `/activity?advertiser_id=${ADVERTISER}&action=payment.changed&order=desc`,
    '/emails?order=desc',
    '/emails?kind=credit_note',
    '/emails?status=cancelled',
    '/emails?recent=true',
    '/emails?status=failed&recent=true',
    '/emails?status=failed&recent=true&order=desc',
    `/emails?about_id=${uuid(2)}&status=failed&order=desc`,
    '/emails/attention',
    '/campaigns?status=paused',
    '/campaigns?delivery=running',
    `/campaigns?updated_since=${NOW}`,
    '/campaigns/attention',
    '/card-payments?status=pending',
    '/card-payments?has_problem=true',
    '/card-payments/attention',
    '/bank-lines/attention',
    '/bank-lines?status=unmatched',
    '/bank-lines?reason=no_match',
  ])('to GET %s', (path) => expectSameCost((app) => app.api.ok('GET', path)));

  // With a million rows, the job's own limit is as small a share of them.
  it('to looking for visitors to forget', () =>
    expectSameCost((app) =>
      app.nest.get(PurchaseStore).forgetVisitorsBefore(new Date('2026-11-03T12:00:00Z'), 10),
    ));

  it.each([RetryConversionsJob, SettleBankLinesJob])('to %p', (job) =>
    expectSameCost((app) => app.nest.get<any>(job).run(new AbortController().signal)),
  );
});

it('forgets many visitors in several transactions', async () => {
  const { app } = histories[0]!;
  await app.sql(`
    INSERT INTO serving.visitor_clicks (fingerprint, event_id, clicked_at)
    SELECT md5(n::text), n, timestamptz '${NOW}' - interval '1 day' * sign(n % 100) FROM generate_series(1, 25000) n`);
  const nextTransaction = async () => Number((await app.sql('SELECT txid_current() AS id'))[0].id);
  const before = await nextTransaction();
  await app.nest.get(ForgetVisitorsJob).run(new AbortController().signal);
  expect((await nextTransaction()) - before).toBeGreaterThan(3);
  expect(await app.sql('SELECT FROM serving.visitor_clicks')).toHaveLength(250);
});
