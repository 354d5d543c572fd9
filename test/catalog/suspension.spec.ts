import { trailOf } from '@test/activity';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { importAsJson, useFolder } from '@test/importing';
import { LANDING_URL, linksFor, open } from '@test/links';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const app = useApp({ clock });
const { save } = useFolder();

const SPAM = { reason: 'Misleading claims' };
const RUNS = { eligible: true, reason: null };
const SUSPENDED = { eligible: false, reason: 'suspended' };

/** Gives the present moment, and then lets a minute pass. */
function tick() {
  const now = clock.now().toISOString();
  clock.advance(60_000);
  return now;
}

async function start() {
  const { id: owner } = await app.api.createAdvertiser({ funds: '100' });
  const { id } = await app.api.createCampaign(owner, { landing_url: LANDING_URL });
  tick();
  return { owner, id, campaign: `/campaigns/${id}`, advertiser: `/advertisers/${owner}` };
}

describe.each(['campaign', 'advertiser'] as const)('a suspended %s', (kind) => {
  const field = kind === 'campaign' ? 'suspension' : 'advertiser_suspension';

  it('stays stopped whatever the advertiser does, and tells it why', async () => {
    const { owner, id, ...paths } = await start();
    const scoped = await app.api.as('manager', owner);
    const answer = await app.api.post(`${paths[kind]}/suspend`, SPAM);
    const suspension = { ...SPAM, since: tick() };
    expect(answer).toMatchObject({ status: 200, body: { suspension, version: 2 } });

    expect((await scoped.post(`${paths[kind]}/unsuspend`)).status).toBe(403);
    expect((await scoped.ok('POST', `${paths.campaign}/pause`)).delivery).toEqual(SUSPENDED);
    await scoped.ok('POST', `${paths.campaign}/resume`);
    await scoped.ok('PUT', paths.campaign, { name: 'Anew', rate: '1', budget_total: '5' });
    expect(await scoped.campaign(id)).toMatchObject({
      status: 'active',
      delivery: SUSPENDED,
      [field]: suspension,
    });
    expect((await scoped.ok('GET', paths[kind])).suspension).toEqual(suspension);
    const { results } = await app.api.ok('POST', '/eligibility', { campaigns: [{ id }] });
    expect(results).toMatchObject([SUSPENDED]);

    expect((await app.api.ok('POST', `${paths[kind]}/unsuspend`)).suspension).toBeNull();
    expect(await scoped.campaign(id)).toMatchObject({ delivery: RUNS, [field]: null });
  });

  it('takes a repeat as no change, and a new reason in place of the old', async () => {
    const { id, ...paths } = await start();
    const post = (action: string, body?: object) =>
      app.api.ok('POST', `${paths[kind]}/${action}`, body);
    const trail = await trailOf(app, async () => {
      const [first, second] = await Promise.all([post('suspend', SPAM), post('suspend', SPAM)]);
      expect(second).toEqual(first);
      const since = tick();
      await post('suspend', { reason: ' Unpaid ' });
      expect((await app.api.campaign(id))[field]).toEqual({ reason: 'Unpaid', since });
      expect(await post('unsuspend')).toEqual(await post('unsuspend'));
    });
    expect(trail.map(({ action, after }) => [action, after.suspension_reason])).toEqual([
      [`${kind}.suspended`, SPAM.reason],
      [`${kind}.suspended`, 'Unpaid'],
      [`${kind}.unsuspended`, null],
    ]);
  });

  it.each([undefined, null, ' ', 'x'.repeat(501)])('needs a proper reason (%#)', async (reason) => {
    const { status, body } = await app.api.post(`${(await start())[kind]}/suspend`, { reason });
    expect([status, body.errors[0].pointer]).toEqual([400, '/reason']);
  });

  it('pays for ads served before and after, and for none served in between', async () => {
    const { id, owner, ...paths } = await start();
    const links = await linksFor(app.api, { id });
    const before = tick();
    await app.api.ok('POST', `${paths[kind]}/suspend`, SPAM);
    const during = tick();
    await open(links.click);
    expect(await app.api.campaign(id)).toMatchObject({ spend_total: '1.00' });
    expect(
      await app.api.send(click(id, { served_at: before }), click(id, { id: 'now' })),
    ).toMatchObject([
      { billed: '1.00' },
      { billed: '0.00', absorbed: '1.00', reason: 'suspended' },
    ]);
    expect((await app.api.ok('GET', `/advertisers/${owner}/events/now`)).explanation).toContain(
      'was suspended',
    );

    await app.api.ok('POST', `${paths[kind]}/unsuspend`);
    expect(await app.api.send(click(id, { served_at: during }))).toMatchObject([
      { reason: 'suspended' },
    ]);
    const rows = [before, during, tick()].map((at, n) => `row-${n},${id},click,${at}`);
    const file = save(['id,campaign_id,kind,occurred_at', ...rows].join('\n'));
    expect(await importAsJson(app, ['events', file])).toMatchObject({
      status: 0,
      recorded: 3,
      billed: { EUR: '2.00' },
      absorbed_by_reason: { EUR: { suspended: '1.00' } },
    });
  });

  it('shows as archived once the campaign is', async () => {
    const paths = await start();
    await app.api.ok('POST', `${paths[kind]}/suspend`, SPAM);
    expect((await app.api.ok('POST', `${paths.campaign}/archive`)).delivery.reason).toBe(
      'archived',
    );
  });

  it('leaves the other kind in force when it is lifted', async () => {
    const { id, ...paths } = await start();
    await app.api.ok('POST', `${paths.campaign}/suspend`, SPAM);
    await app.api.ok('POST', `${paths.advertiser}/suspend`, SPAM);
    await app.api.ok('POST', `${paths[kind]}/unsuspend`);
    expect(await app.api.campaign(id)).toMatchObject({
      suspension: SPAM,
      advertiser_suspension: SPAM,
      [field]: null,
      delivery: SUSPENDED,
    });
  });
});

it('suspends an advertiser’s new campaigns too, but not their older logs', async () => {
  const { owner, advertiser } = await start();
  const before = tick();
  await app.api.ok('POST', `${advertiser}/suspend`, SPAM);
  const during = tick();
  const campaign = await app.api.createCampaign(owner);
  expect(campaign).toMatchObject({
    suspension: null,
    advertiser_suspension: SPAM,
    delivery: SUSPENDED,
  });
  const events = [before, during, tick()].map((occurred_at) => click(campaign.id, { occurred_at }));
  expect((await app.api.send(...events)).map(({ reason }: any) => reason)).toEqual([
    null,
    'suspended',
    'suspended',
  ]);
  await app.api.ok('POST', `${advertiser}/unsuspend`);
  expect((await app.api.campaign(campaign.id)).delivery).toEqual(RUNS);
});

it('stops every campaign of the advertiser, those created meanwhile too, and nobody else’s', async () => {
  const [{ owner, advertiser }, other] = [await start(), await start()];
  const draft = {
    advertiser_id: owner,
    name: 'A',
    pricing_model: 'cpc',
    rate: '1',
    budget_total: '9',
  };
  const create = () => app.api.ok('POST', '/campaigns/batch', { campaigns: Array(10).fill(draft) });
  await Promise.all([create(), app.api.ok('POST', `${advertiser}/suspend`, SPAM), create()]);
  await app.api.ok('PATCH', advertiser, { name: 'Renamed' });
  const { data } = await app.api.ok('GET', `/campaigns?advertiser_id=${owner}`);
  expect(data.map(({ delivery }: any) => delivery)).toEqual(Array(21).fill(SUSPENDED));
  expect((await app.api.campaign(other.id)).delivery).toEqual(RUNS);
});

it('leaves books that agree', async () => {
  expect(await app.verify()).toEqual([]);
});
