import { EventFeeds } from '@adtill/platform';
import { FakeClock, useApp, type TestApp } from '@test/app';
import { fill, idOf, ONE_CONNECTION, pagesRead } from '@test/pages';
import { DeliveryStore } from '../../libs/activity/src/application/deliveries/delivery.store';
import { EmailStore } from '../../libs/activity/src/application/emails/email.store';
import { newDelivery } from '../../libs/activity/src/domain/delivery';
import { BILLING_KINDS, USER_KINDS } from '../../libs/activity/src/domain/email';
import { CleanUpDeliveriesJob } from '../../libs/activity/src/presentation/clean-up-deliveries.job';
import { FindWaitingWebhooks } from '../../libs/activity/src/application/deliveries/find-waiting-webhooks';
import { QueryBus } from '@nestjs/cqrs';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const now = clock.now();
const LONG_AGO = Date.parse('2026-09-01T12:00:00Z');
const CLAIM_END = new Date(now.getTime() + 40_000);

const backlogs = [4_000, 40_000].map((size) => ({
  size,
  app: useApp({ clock, database: ONE_CONNECTION }),
  webhookId: '' as any,
}));
type Backlog = (typeof backlogs)[number];

const uuid = (n: number) => `00000000-0000-7000-8000-${String(n).padStart(12, '0')}` as any;
const feedOf = (app: TestApp) => app.nest.get(EventFeeds).all.get('catalog')!;

async function build(backlog: Backlog) {
  const { app, size } = backlog;
  const { id } = await app.api.ok('POST', '/webhooks', { url: 'https://hooks.example/' });
  backlog.webhookId = id;
  // In a full page, a claim writes to every index whenever another spec's transaction keeps old rows alive.
  await app.sql('ALTER TABLE activity.emails SET (fillfactor = 50)');
  // PostgreSQL has seen these tables only while they were empty, as is usual for a queue.
  await fill(
    app,
    `ANALYZE;
    INSERT INTO catalog.outbox (subscriber, id, entry)
    SELECT 'audit-trail', ${idOf('n')}, json_build_object('id', ${idOf('n')}, 'after', repeat('x', 300))
    FROM generate_series(1, ${size}) n;
    INSERT INTO activity.emails (id, kind, subject_id, status, attempts, resends, tries, queued_at, next_attempt_at, created_at)
    SELECT ${idOf('n')}, '${BILLING_KINDS[0]}', n, 'pending', '[]', 0, 0, at, at, at
    FROM generate_series(1, ${size}) n, LATERAL (SELECT timestamptz '2026-11-10Z' + n * interval '1 ms') time (at)`,
  );
  const message = { id, type: 'funds.low', timestamp: '', data: {} };
  await app.nest
    .get(DeliveryStore)
    .enqueue(
      Array.from({ length: size }, (_, n) =>
        newDelivery(uuid(n), id, message, new Date(LONG_AGO + n)),
      ),
    );
}

beforeAll(async () => void (await Promise.all(backlogs.map(build))), 120_000);

const claim = async ({ app, webhookId }: Backlog) =>
  expect(await app.nest.get(DeliveryStore).claim(webhookId, 5, now, CLAIM_END)).toHaveLength(5);

async function handOn({ app }: Backlog) {
  const ids = (await feedOf(app).readEvents('audit-trail', 500)).map(({ id }) => id);
  expect(ids).toHaveLength(500);
  await feedOf(app).acknowledgeEvents('audit-trail', ids);
}

const STEPS: [string, (backlog: Backlog) => Promise<unknown>][] = [
  ['claiming five messages', claim],
  [
    'finding the webhooks that wait',
    async ({ app, webhookId }) =>
      expect(await app.nest.get(QueryBus).execute(new FindWaitingWebhooks())).toEqual([webhookId]),
  ],
  [
    'shortening the log',
    ({ app }) => app.nest.get(CleanUpDeliveriesJob).run(new AbortController().signal),
  ],
  ['handing on a batch of events', handOn],
  [
    'claiming an email',
    async ({ app }) =>
      expect(await app.nest.get(EmailStore).claim(BILLING_KINDS, now, CLAIM_END)).not.toBeNull(),
  ],
  [
    'finding that no user’s email waits',
    async ({ app }) =>
      expect(await app.nest.get(EmailStore).claim(USER_KINDS, now, CLAIM_END)).toBeNull(),
  ],
];

/** The least of three, because the first also tidies what earlier work left in the indexes. */
async function costs(step: (backlog: Backlog) => Promise<unknown>) {
  const least: number[] = [];
  for (const backlog of backlogs) {
    const measure = () => pagesRead(backlog.app, () => step(backlog));
    least.push(Math.min(await measure(), await measure(), await measure()));
  }
  return { short: least[0]!, long: least[1]! };
}

describe.each(['before', 'after'])(
  'ten times the backlog, %s PostgreSQL has noticed it',
  (when) => {
    beforeAll(async () => {
      if (when === 'after') for (const { app } of backlogs) await fill(app, 'ANALYZE');
    });

    it.each(STEPS)('adds at most half to %s', async (_, step) => {
      const { short, long } = await costs(step);
      expect(long).toBeLessThanOrEqual(1.5 * short);
    });
  },
);

it('claims as cheaply at the end of a backlog, although nothing has been vacuumed', async () => {
  const { long: atFirst } = await costs(claim);
  for (const { app, size } of backlogs)
    await fill(
      app,
      `UPDATE activity.deliveries SET status = 'delivered', next_attempt_at = NULL WHERE id < '${uuid(size - 100)}'`,
    );
  expect((await costs(claim)).long).toBeLessThanOrEqual(1.5 * atFirst);
});

it('forgets a long log in parts, and keeps what waits', async () => {
  const { app } = backlogs[1]!;
  await app.nest.get(CleanUpDeliveriesJob).run(new AbortController().signal);
  expect(
    await app.sql('SELECT status, count(*)::integer FROM activity.deliveries GROUP BY 1'),
  ).toEqual([{ status: 'pending', count: 100 }]);
});
