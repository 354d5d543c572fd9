import { collect, trailOf } from '@test/activity';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { runCli } from '@test/cli';
import { join } from '@test/cookie-client';
import { openBooks, SELLER } from '@test/finance';
import { lockOf, until, whileHolding } from '@test/waiting';

const clock = new FakeClock('2026-03-10T12:00:00Z');
const app = useApp({ clock });
const list = async (query: string, api = app.api) =>
  (await api.ok('GET', `/activity?${query}`)).data;

it('says who changed what, when, and from what to what', async () => {
  const { id, email, browser } = await join(app.api, { role: 'manager' });
  const books = await openBooks(app.api);
  const change = () => browser.ok('PATCH', `/campaigns/${books.campaignId}`, { rate: '2.5' });
  expect(await trailOf(app, change)).toMatchObject([
    {
      occurred_at: '2026-03-10T12:00:00.000Z',
      actor: `user:${id}`,
      actor_name: email,
      action: 'campaign.changed',
      subject_type: 'campaign',
      subject_id: books.campaignId,
      subject_name: 'Spring',
      advertiser_id: books.id,
      before: { rate: '1.00', budget_total: '1000.00' },
      after: { rate: '2.50', budget_total: '1000.00' },
    },
  ]);
});

it('keeps callers apart who write at the same time', async () => {
  const roles = ['admin', 'manager'];
  const clients = await Promise.all(roles.map((role) => app.api.as(role)));
  const entries = await trailOf(app, () =>
    Promise.all(
      Array.from({ length: 20 }, (_, n) => clients[n % 2].createAdvertiser({ name: roles[n % 2] })),
    ),
  );
  expect(entries).toHaveLength(20);
  expect(entries.filter((entry) => entry.actor_name !== entry.subject_name)).toEqual([]);
});

it('puts a command down to the CLI', async () => {
  const create = () => runCli(['keys', 'create', '--name', 'Cron', '--role', 'viewer'], app.env);
  expect(await trailOf(app, create)).toMatchObject([{ action: 'api_key.created', actor: 'cli' }]);
});

it('records no repeat, refusal, dry run or single ad event', async () => {
  const books = await openBooks(app.api, { funds: '100' });
  const repeatable = async () => {
    await app.api.pay(books.id, '5', { reference: 'once' });
    await app.api.ok('PATCH', `/campaigns/${books.campaignId}`, { name: 'Same' });
    await app.api.ok('PATCH', books.path, { name: 'Same' });
    await app.api.ok('PATCH', `${books.path}/account`, { credit_limit: '7' });
    await app.api.ok('PUT', '/seller', SELLER);
    await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '1' });
  };
  expect(await trailOf(app, repeatable)).toHaveLength(6);
  const nothing = async () => {
    await repeatable();
    await app.api.send(
      click(books.campaignId, { quantity: 2, occurred_at: '2026-02-01T00:00:00Z' }),
    );
    // Catalog has recorded this by the time that billing refuses it.
    const below = await app.api.patch(`/campaigns/${books.campaignId}`, { budget_total: '1' });
    expect(below.body.code).toBe('budget_below_spend');
    await books.close('2026-02', { dry_run: true });
  };
  expect(await trailOf(app, nothing)).toEqual([]);
});

it('passes over nothing when an earlier change commits later', async () => {
  const [slow, quick] = [await openBooks(app.api), await openBooks(app.api)];
  const renamed = async ({ id }: { id: string }) => (
    await collect(app),
    list(`action=advertiser.changed&subject_id=${id}`)
  );
  const { held } = await whileHolding(app.pool, lockOf(slow.id), async () => {
    const held = app.api.ok('PATCH', slow.path, { name: 'First' });
    await until(
      async () =>
        (
          await app.sql(
            `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
          )
        ).length > 0,
    );
    await app.api.ok('PATCH', quick.path, { name: 'Second' });
    expect([(await renamed(slow)).length, (await renamed(quick)).length]).toEqual([0, 1]);
    return { held };
  });
  await held;
  const [[first], [second]] = [await renamed(slow), await renamed(quick)];
  expect(first.id < second.id).toBe(true);
});

it('filters, and shows users, keys and webhooks to admins alone', async () => {
  clock.set('2026-04-01T00:00:00Z');
  const books = await openBooks(app.api, { funds: '1' });
  clock.set('2026-04-02T00:00:00Z');
  const finance = await app.api.as('finance');
  await finance.pay(books.id, '1');
  await collect(app);
  const actions = async (query: string, api = app.api) =>
    (await list(`since=2026-04-01T00:00:00Z&${query}`, api))
      .map(({ action }: any) => action)
      .join(' ');
  expect(await actions('before=2026-04-02T00:00:00Z')).toBe(
    'advertiser.created payment.received account.changed campaign.created',
  );
  expect(await actions(`advertiser_id=${books.id}&subject_type=campaign`)).toBe('campaign.created');
  expect(await actions('actor=key:configured&action=payment.received')).toBe('payment.received');
  expect(await actions('subject_type=api_key&before=2026-04-03T00:00:00Z')).toBe('api_key.created');
  expect(await actions('subject_type=api_key', finance)).toBe('');
});

it('cannot be rewritten', async () => {
  await expect(app.sql('DELETE FROM activity.entries')).rejects.toThrow('append-only');
});
