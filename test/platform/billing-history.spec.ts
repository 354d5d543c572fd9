import { BillingPort } from '@adtill/billing';
import { FakeClock, useApp } from '@test/app';
import { LARGE_ADVERTISER, LARGE_CAMPAIGN, prepareHistory, questionsAbout } from '@test/history';
import { fill, ONE_CONNECTION, pagesRead } from '@test/pages';
import { updateSums } from '@test/sums';
import { MergeCurrencyTotalsJob } from '../../libs/billing/src/charging/presentation/merge-currency-totals.job';
import { AnnounceRemindersJob } from '../../libs/billing/src/invoicing/presentation/announce-reminders.job';
import { NoteOverdueInvoicesJob } from '../../libs/billing/src/invoicing/presentation/note-overdue-invoices.job';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const histories = [1, 10].map((months) => ({
  size: { month: '2026-11', months, advertisers: 40, moreClicks: 20 },
  app: useApp({ clock, database: ONE_CONNECTION }),
}));

beforeAll(async () => {
  for (const { app, size } of histories) {
    await fill(app, `${await prepareHistory(app.api, size)}; ANALYZE`);
    await updateSums(app);
    await app.nest.get(MergeCurrencyTotalsJob).run();
    await app.sql('VACUUM ANALYZE');
    await app.sql('SELECT pg_stat_force_next_flush()');
  }
}, 180_000);

type Work = (history: (typeof histories)[number]) => Promise<unknown>;

const QUESTIONS = Object.keys(questionsAbout(histories[0]!.size)).map((name): [string, Work] => [
  name,
  ({ app, size }) => questionsAbout(size)[name]!(app.api),
]);

const WORK: [string, Work][] = [
  ...QUESTIONS,
  [
    'an export of impressions, with none',
    ({ app }) =>
      app.api.ok('GET', `/campaigns/${LARGE_CAMPAIGN}/events?kind=impression&format=csv`),
  ],
  [
    'changing the books’ start',
    async ({ app }) => {
      for (const books_start_on of ['2025-06-01', null])
        await app.api.ok('PATCH', '/seller', { books_start_on });
    },
  ],
  ['recording a payment', ({ app }) => app.api.pay(LARGE_ADVERTISER, '1')],
  ['the job that sums', ({ app }) => updateSums(app)],
  ['the job that merges totals', ({ app }) => app.nest.get(MergeCurrencyTotalsJob).run()],
  ['the job that notes overdue invoices', ({ app }) => app.nest.get(NoteOverdueInvoicesJob).run()],
  ['the job that announces reminders', ({ app }) => app.nest.get(AnnounceRemindersJob).run()],
  [
    'verifying the last month',
    async ({ app }) =>
      expect((await app.nest.get(BillingPort).verifySince('2026-10')).differences).toEqual([]),
  ],
];

/** A table of a page or two is read whole, which takes fewer pages than the index that serves later. */
const FOR_TINY_TABLES = 20;

/** These read a row for each of one campaign's days. */
const PAGES_FOR_A_MONTH: Record<string, number> = {
  'a page of impressions, with none': 32,
  'an export of impressions, with none': 32,
};

it.each(WORK)(
  'reads at most half as much again with ten times the history: %s',
  async (name, work) => {
    const pages: number[] = [];
    for (const history of histories) {
      // The first time also fills the planner's caches.
      await work(history);
      pages.push(await pagesRead(history.app, () => work(history)));
    }
    const allowance = FOR_TINY_TABLES + 9 * (PAGES_FOR_A_MONTH[name] ?? 0);
    expect(pages[1]).toBeLessThanOrEqual(1.5 * pages[0]! + allowance);
  },
);

it('is measured on books that agree', async () => {
  expect(await histories[1]!.app.verify()).toEqual([]);
});
