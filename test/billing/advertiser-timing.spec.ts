import { randomUUID } from 'node:crypto';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { lockOf, until, whileHolding } from '@test/waiting';

const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock }, { DATABASE_POOL_SIZE: '4' });

async function start(terms = {}) {
  const { id: owner } = await app.api.createAdvertiser({ funds: '100000' });
  const { id } = await app.api.createCampaign(owner, { budget_total: '100000', ...terms });
  return { id, owner, path: `/campaigns/${id}`, own: await app.api.as('manager', owner) };
}

beforeAll(() => app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.25' }));
afterEach(() => expectBooksToAgree(app));

it.each([
  ['pauses', ['/pause', undefined], ['/resume', undefined]],
  ['cuts its rate', ['', { rate: '0.25' }], ['', { rate: '5' }]],
  ['puts its start off', ['', { starts_on: '2027-01-01' }], ['', { starts_on: '2026-11-10' }]],
] as const)(
  'bills every ad that was called eligible while the advertiser %s',
  async (_, off, on) => {
    const { id, path, own } = await start({ rate: '5' });
    const change = ([route, body]: readonly [string, unknown]) =>
      own.ok(body ? 'PATCH' : 'POST', path + route, body);
    const served: { price: string }[] = [];
    async function serve() {
      const { results } = await app.api.ok('POST', '/eligibility', { campaigns: [{ id }] });
      const ad = { price: results[0].rate, served_at: clock.now().toISOString() };
      if (results[0].eligible) served.push({ ...click(id), ...ad });
    }
    for (let round = 0; round < 3; round++) {
      clock.advance(2_000);
      if (round > 0) await change(on);
      await serve();
      clock.advance(5);
      await change(off);
      await own.ok('PATCH', path, { name: `Round ${round}` });
      clock.advance(200);
      await serve();
    }
    // The last ad is billed at once, under the present revision, and the others much later.
    const results = await app.api.send(served.pop());
    await own.ok('POST', `${path}/archive`);
    clock.advance(60_000);
    results.push(...(await app.api.send(...served)));
    expect(results).toMatchObject(Array(6).fill({ billed: '5.00', absorbed: '0.00' }));
  },
);

it('gives the grace two seconds, and none to a change by the operator or to a lower price', async () => {
  const billedAfter = async (ms: number, change: (c: any) => Promise<unknown>, fields = {}) => {
    const campaign = await start({ rate: '5' });
    clock.advance(5_000);
    await change(campaign);
    clock.advance(ms);
    const event = click(campaign.id, { served_at: clock.now().toISOString(), ...fields });
    return (await app.api.send(event))[0].billed;
  };
  const pause = ({ own, path }: any) => own.ok('POST', `${path}/pause`);
  const cut = ({ own, path }: any) => own.ok('PATCH', path, { rate: '1' });
  const suspend = ({ path }: any) => app.api.ok('POST', `${path}/suspend`, { reason: 'Spam' });
  expect([
    await billedAfter(1_999, pause),
    await billedAfter(2_000, pause),
    await billedAfter(0, ({ path }) => app.api.ok('POST', `${path}/pause`)),
    await billedAfter(0, (campaign) => pause(campaign).then(() => suspend(campaign))),
    await billedAfter(0, (campaign) => suspend(campaign).then(() => cut(campaign))),
    await billedAfter(0, cut),
    await billedAfter(0, cut, { price: '3' }),
  ]).toEqual(['5.00', '0.00', '0.00', '0.00', '0.00', '1.00', '3.00']);
});

it('lets only the operator undo a start that was moved back for an old log', async () => {
  const { id, path, own } = await start();
  const reason = async () =>
    (await app.api.send(click(id, { occurred_at: '2026-10-10T12:00:00Z' })))[0].reason;
  await app.api.ok('PATCH', path, { starts_on: '2026-10-01' });
  for (const starts_on of ['2026-11-01', '2026-11-10']) await own.ok('PATCH', path, { starts_on });
  await app.api.ok('PATCH', path, { name: 'Renamed' });
  expect(await reason()).toBeNull();
  await app.api.ok('PATCH', path, { starts_on: '2026-11-09' });
  expect(await reason()).toBe('not_started');
});

it('keeps an advertiser’s flood from holding up a rival or its own suspension', async () => {
  const [flooder, rival] = [await start(), await start()];
  const draft = { name: 'Flood', pricing_model: 'cpc', rate: '1', budget_total: '1' };
  const answers: number[] = [];
  const { flood, suspending } = await whileHolding(app.pool, lockOf(flooder.owner), async () => {
    const flood = Array.from({ length: 220 }, async (_, n) => {
      const campaigns = [n % 2 ? randomUUID() : rival.owner, flooder.owner].map(
        (advertiser_id) => ({
          ...draft,
          advertiser_id,
        }),
      );
      answers.push(
        (await flooder.own.post('/campaigns/batch', { campaigns, dry_run: true })).status,
      );
    });
    await until(() => answers.includes(503));
    const suspending = app.api.post(`/advertisers/${flooder.owner}/suspend`, { reason: 'Flood' });
    expect((await rival.own.patch(rival.path, { name: 'Unharmed' })).status).toBe(200);
    return { flood, suspending };
  });
  expect((await suspending).status).toBe(200);
  await Promise.all(flood);
});
