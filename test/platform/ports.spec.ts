import { randomUUID } from 'node:crypto';
import { ConflictError, ForbiddenError, NotFoundError, type Id } from '@adtill/kernel';
import { EventFeeds, eventFeedShape, remotePort, type PortShape } from '@adtill/platform';
import { ADMIN_KEY, click } from '@test/api-client';
import { useApp } from '@test/app';
import { PEER_KEY } from '@test/services';
import { termsFor } from '@test/terms';
import { uuidv7 } from 'uuidv7';
import { BILLING, CATALOG, IDENTITY } from '../../apps/api/src/ports';

const newId = () => uuidv7() as Id;
const acme = () => ({
  id: newId(),
  name: 'Acme',
  country: 'DE',
  currency: 'EUR',
  timeZone: 'UTC',
  suspension: null,
});

describe.each(['in process', 'over HTTP'])('%s', (way) => {
  const app = useApp({}, { ADTILL_PEER_KEY: PEER_KEY });
  const port = <Port extends object>(shape: PortShape<Port>): Port =>
    way === 'in process'
      ? app.nest.get(shape.token)
      : remotePort(shape, () => ({ url: app.url, key: PEER_KEY }));

  it('identity knows a key until it is revoked', async () => {
    const { id, key } = await app.api.ok('POST', '/api-keys', { name: 'Ads', role: 'ingest' });
    expect(await port(IDENTITY).authenticate(key)).toEqual({
      actor: `key:${id}`,
      name: 'Ads',
      role: 'ingest',
      advertiserId: null,
    });
    await app.api.ok('DELETE', `/api-keys/${id}`);
    expect(await port(IDENTITY).authenticate(key)).toBeNull();
    expect(await port(IDENTITY).authenticate(ADMIN_KEY)).toMatchObject({ role: 'admin' });
    expect(await port(IDENTITY).createFirstAdminKey()).toBeNull();
  });

  it('identity knows a cookie, but not in a write from another site', async () => {
    const identity = port(IDENTITY);
    const token = (await identity.createFirstAdminLink(undefined))!.split('#')[1];
    const user = { email: 'admin@example.com', name: 'Admin', password: randomUUID() };
    const { headers } = await app.api.post('/welcome/redeem', { token, ...user });
    const cookie = headers
      .getSetCookie()
      .map((each) => each.split(';')[0])
      .join('; ');
    expect(await identity.authenticateBrowser('GET', { cookie })).toMatchObject({
      name: user.email,
    });
    expect(await identity.authenticateBrowser('GET', {})).toBeNull();
    await expect(
      identity.authenticateBrowser('POST', { cookie, 'sec-fetch-site': 'cross-site' }),
    ).rejects.toThrow(ForbiddenError);
  });

  it('catalog finds advertisers, and verifies its terms', async () => {
    const { id } = await app.api.createAdvertiser();
    expect(await port(CATALOG).findAdvertisers([id, newId()])).toEqual([{ id, name: 'Acme' }]);
    expect(await port(CATALOG).verify()).toEqual([]);
  });

  it('billing numbers terms that differ, and keeps nothing of a dry run', async () => {
    const [billing, advertiser] = [port(BILLING), acme()];
    const terms = termsFor(advertiser.id);
    await billing.putAdvertisers([advertiser], { dryRun: true });
    await expect(billing.putTerms([terms])).rejects.toThrow(new NotFoundError('advertiser'));
    expect(await billing.putAdvertisers([advertiser], undefined)).toEqual([]);
    expect(await billing.settleReceipts([])).toBeUndefined();
    expect(await billing.putTerms([terms, terms])).toMatchObject([
      { revision: 1 },
      { revision: 1 },
    ]);
    const dearer = { ...terms, rate: '2' };
    expect(await billing.putTerms([dearer], { dryRun: true })).toMatchObject([{ revision: 2 }]);
    expect(await billing.getStandings([terms.campaignId, newId()])).toMatchObject([
      { revision: 1, stoppedBy: 'out_of_funds' },
    ]);
    expect(await billing.listTerms({ after: advertiser.id, limit: 5 })).toEqual([terms]);
    await billing.removeCampaign(terms.campaignId);
    expect(await billing.listTerms({ after: advertiser.id, limit: 5 })).toEqual([]);
  });

  it('billing removes campaigns before their advertiser, and takes neither back', async () => {
    const [billing, advertiser] = [port(BILLING), acme()];
    const terms = termsFor(advertiser.id);
    await billing.putAdvertisers([advertiser]);
    await billing.putTerms([terms]);
    await expect(billing.removeAdvertiser(advertiser.id)).rejects.toMatchObject({
      code: 'has_campaigns',
    });
    await billing.removeCampaign(terms.campaignId);
    await expect(billing.putTerms([terms])).rejects.toThrow(NotFoundError);
    await billing.removeAdvertiser(advertiser.id);
    await expect(billing.putAdvertisers([advertiser])).rejects.toThrow(NotFoundError);
  });

  it('billing refuses to remove what has money behind it', async () => {
    const { id } = await app.api.createAdvertiser({ funds: '5' });
    const campaign = await app.api.createCampaign(id);
    await app.api.send(click(campaign.id));
    await expect(port(BILLING).removeAdvertiser(id)).rejects.toBeInstanceOf(ConflictError);
    await expect(port(BILLING).removeCampaign(campaign.id)).rejects.toMatchObject({
      code: 'has_events',
    });
    expect(await port(BILLING).verify()).toEqual([]);
  });

  it('billing says what a campaign may spend, and charges a served event once', async () => {
    const billing = port(BILLING);
    const advertiser = await app.api.createAdvertiser({ funds: '5' });
    const { id } = await app.api.createCampaign(advertiser.id, { budget_total: '2' });
    const now = new Date().toISOString();
    const click = {
      id: 'c',
      kind: 'click',
      occurredAt: now,
      servedAt: now,
      revision: 1,
      price: '0.4',
      item: null,
      placement: null,
    } as const;
    expect(await billing.chargeServedEvents(id, [click, click])).toEqual(['recorded', 'repeat']);
    expect(await billing.chargeServedEvents(newId(), [click])).toEqual(['unknown_campaign']);
    expect(await billing.findRecordedEvents(id, ['c', 'other'])).toEqual(['c']);
    expect(await billing.getAllowances([id, newId()], now)).toMatchObject([
      { terms: { campaignId: id }, budget: { amount: '1.6', reason: 'budget_total_exceeded' } },
    ]);
    expect(await billing.getAllowanceChanges(null, now)).toMatchObject({
      isEverything: true,
      campaignIds: expect.arrayContaining([id]),
    });
  });

  it('billing keeps the latest receipt, and turns away a write that was overtaken', async () => {
    const [billing, advertiser] = [port(BILLING), acme()];
    const receipt = (note: string) => ({ id: newId(), subjectId: advertiser.id, note });
    const [first, late, latest] = [receipt('first'), receipt('late'), receipt('latest')];
    const open = () => billing.listReceipts({ subjectIds: null, after: null, limit: 9 });
    await billing.putAdvertisers([advertiser], { receipts: [first] });
    await billing.putAdvertisers([advertiser], { receipts: [latest] });
    await billing.settleReceipts([first.id]);
    expect(await open()).toEqual([latest]);
    await billing.settleReceipts([latest.id]);
    await expect(
      billing.removeAdvertiser(advertiser.id, { receipts: [late] }),
    ).rejects.toMatchObject({ code: 'contention' });
    expect(await open()).toEqual([]);
    expect((await app.api.get(`/advertisers/${advertiser.id}/account`)).status).toBe(200);
  });

  it.each(['identity', 'catalog', 'billing', 'serving'])(
    '%s gives its events until they are acknowledged',
    async (context) => {
      await app.api.as('viewer', (await app.api.createAdvertiser({ funds: '1' })).id);
      await app.api.ok('POST', '/link-secret/rotate');
      const feed =
        way === 'in process'
          ? app.nest.get(EventFeeds).all.get(context)!
          : port(eventFeedShape(context));
      const [first, ...rest] = await feed.readEvents('audit-trail', 100);
      expect([first.source, await feed.readEvents('audit-trail', 1)]).toEqual([context, [first]]);
      await feed.acknowledgeEvents('audit-trail', [first.id]);
      expect(await feed.readEvents('audit-trail', 100)).toEqual(rest);
    },
  );
});

describe('without ADTILL_PEER_KEY', () => {
  const app = useApp();

  it('no port is served', async () => {
    const response = await fetch(`${app.url}/peer/billing/verify`, { method: 'POST' });
    expect(response.status).toBe(404);
  });
});
