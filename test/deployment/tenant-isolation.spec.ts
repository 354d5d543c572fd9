import { ApiClient, click } from '@test/api-client';
import { runCli } from '@test/cli';
import { Browser, invite, join, tokenOf } from '@test/cookie-client';
import { openBooks, SELLER } from '@test/finance';
import { ARRIVES, linksFor, open, servedCampaign } from '@test/links';
import { attributedLink, buy, giveBack, order, salesOf } from '@test/purchases';
import { hostOf, startTenants, type TenantHost, type TestTenant } from '@test/tenants';
import { eventually, until } from '@test/waiting';

let host: TenantHost;
let acme: TestTenant, globex: TestTenant;
let isLoaded = true;
let load: Promise<{ tenant: TestTenant; id: string; sent: number }[]>;

const times = <T>(count: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
/** Runs a check in both directions at once. */
const bothWays = (check: (own: TestTenant, other: TestTenant) => Promise<void>) =>
  Promise.all([check(acme, globex), check(globex, acme)]);

// Both tenants charge throughout, with the same event ids and at different rates.
beforeAll(async () => {
  host = await startTenants(['acme', 'globex']);
  [acme, globex] = host.tenants;
  load = times(2, async (index) => {
    const tenant = host.tenants[index];
    const owner = await tenant.api.createAdvertiser({ funds: '1000000' });
    const terms = { rate: index + 1, budget_total: '1000000' };
    const { id } = await tenant.api.createCampaign(owner.id, terms);
    let sent = 0;
    await times(4, async () => {
      while (isLoaded) await tenant.api.send(click(id, { id: `load-${sent++}` }));
    });
    return { tenant, id, sent };
  });
});
afterAll(() => host.stop());

it('takes no key of another tenant, even while that one has it cached', () =>
  bothWays(async (own, other) => {
    const { key } = await own.api.as('admin');
    for (const secret of [key, own.api.key]) {
      const statuses = await times(20, async (n) => {
        const client = new ApiClient((n % 2 ? other : own).url, secret);
        return (await client.get('/me')).status;
      });
      expect(statuses).toEqual(statuses.map((_, n) => (n % 2 ? 401 : 200)));
    }
  }));

it('takes no cookie, password or invitation of another tenant', () =>
  bothWays(async (own, other) => {
    const { browser, email } = await join(own.api);
    expect([...browser.cookies.keys()]).toContain('__Host-adtill_session');
    expect((await browser.get('/me')).status).toBe(200);
    expect((await browser.copyAt(other.url).get('/me')).status).toBe(401);
    expect((await new Browser(other.url).signIn(email)).status).toBe(401);
    const { link } = await invite(own.api, { email: 'same@shop.test' });
    expect(new URL(link.url).host).toBe(hostOf(own.name));
    expect((await new Browser(other.url).redeem(link.url)).status).toBe(404);
    expect((await new Browser(own.url).redeem(link.url)).status).toBeLessThan(300);
  }));

it('takes no sign-in link of another tenant, and neither lists nor pays its accounts', () =>
  bothWays(async (own, other) => {
    const { id } = await own.api.createAdvertiser();
    const [path, seller] = [
      `/advertisers/${id}/sign-in-links`,
      { email: 'seller@shop.test', role: 'viewer' },
    ];
    expect((await other.api.post(path, seller)).status).toBe(404);
    const { url } = await own.api.ok('POST', path, seller);
    expect(new URL(url).host).toBe(hostOf(own.name));
    const enter = (tenant: TestTenant) =>
      new Browser(tenant.url).post('/session/link', { token: tokenOf(url) });
    expect([(await enter(other)).status, (await enter(own)).status]).toEqual([404, 200]);

    const payments = [{ advertiser_id: id, amount: '1', reference: 'payout' }];
    const { results } = await other.api.ok('POST', '/payments/batch', { payments });
    expect(results).toMatchObject([{ reason: 'not_found' }]);
    const listed = async ({ api }: TestTenant) =>
      JSON.stringify(await api.ok('GET', '/accounts?limit=200')).includes(id);
    expect([await listed(own), await listed(other)]).toEqual([true, false]);
  }));

it('knows no id of another tenant, in a path, a cache or a batch', () =>
  bothWays(async (own, other) => {
    const { id, advertiser_id } = await servedCampaign(own.api);
    const verdict = async ({ api }: TestTenant) =>
      (await api.ok('POST', '/eligibility', { campaigns: [{ id }] })).results[0].eligible;
    await times(20, async (n) => {
      const event = click(id, { id: `twin-${n}` });
      const [[here], [there]] = await Promise.all([own.api.send(event), other.api.send(event)]);
      expect([here.status, there.reason]).toEqual(['recorded', 'unknown_campaign']);
      expect([await verdict(own), await verdict(other)]).toEqual([true, false]);
    });
    for (const path of [`/campaigns/${id}`, `/advertisers/${advertiser_id}/account`])
      expect((await other.api.get(path)).status).toBe(404);
    expect((await other.api.patch(`/campaigns/${id}`, { rate: '9' })).status).toBe(404);
    expect(await own.api.campaign(id)).toMatchObject({ rate: '1.00', spend_total: '20.00' });
  }));

it('keeps idempotency keys and external ids apart', async () => {
  const created = await times(12, async (n) => {
    const { api, name } = host.tenants[n % 2];
    const body = { name, external_id: 'crm-1', country: 'DE', currency: 'EUR' };
    const answer = await api.post('/advertisers', body, { 'idempotency-key': 'same' });
    expect(answer).toMatchObject({ status: 201, body: { name } });
    return answer.body.id;
  });
  expect(new Set(created).size).toBe(2);
});

it('shows only its own rows after the cursor of another tenant', () =>
  bothWays(async (own, other) => {
    const { next_cursor } = await other.api.ok('GET', '/advertisers?limit=1');
    const newest = await own.api.createAdvertiser();
    const { data } = await own.api.ok('GET', `/advertisers?cursor=${next_cursor}`);
    const stored = await host.sql(`SELECT id FROM ${own.name}_catalog.advertisers`);
    const shown = data.map(({ id }) => id);
    expect(shown).toContain(newest.id);
    expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(shown));
  }));

it('follows no tracking link of another tenant', () =>
  bothWays(async (own, other) => {
    const { id } = await servedCampaign(own.api);
    await times(10, async () => {
      const { click: link } = await linksFor(own.api, { id });
      expect(new URL(link).origin).toBe(`https://${hostOf(own.name)}`);
      const [there, here] = await Promise.all([open(other.local(link)), open(own.local(link))]);
      expect(here).toMatchObject(ARRIVES);
      expect(there).toMatchObject({ status: 404, location: null });
    });
    await until(async () => (await own.api.campaign(id)).spend_total === '10.00');
  }));

it('credits no purchase to the click of another tenant, and keeps their ids apart', async () => {
  const { id } = await servedCampaign(acme.api);
  await open(acme.local(await attributedLink(acme.api, id, 'v')));
  // The visitor may have been sent on before the click was noted and charged.
  await until(async () => (await acme.api.campaign(id)).spend_total === '1.00');
  const sent = order('v');
  const bought = (campaign_id: string | null) => [{ status: 'recorded', lines: [{ campaign_id }] }];
  expect(await buy(globex.api, sent)).toMatchObject(bought(null));
  expect(await buy(acme.api, sent)).toMatchObject(bought(id));
  await giveBack(globex.api, sent.id);
  await eventually(async () => expect(await salesOf(acme.api, id)).toEqual([1, '40.00', '1.00']));
});

it('billed each event of the load to its own tenant, once', async () => {
  isLoaded = false;
  for (const [index, { tenant, id, sent }] of (await load).entries()) {
    expect(sent).toBeGreaterThan(20);
    expect((await tenant.api.campaign(id)).spend_total).toBe(`${sent * (index + 1)}.00`);
    expect(await runCli(['verify', '--tenant', tenant.name], host.env)).toMatchObject({
      status: 0,
    });
  }
});

it('runs the closing timer for each tenant, with invoice numbers of its own', async () => {
  const now = new Date();
  const lastMonth = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 1, 25));
  await bothWays(async ({ api, name }) => {
    await api.ok('PUT', '/seller', { ...SELLER, legal_name: name });
    await times(3, async () => {
      const books = await openBooks(api, { funds: '10' });
      expect(await books.click({ occurred_at: lastMonth })).toMatchObject({ status: 'recorded' });
    });
  });
  await host.restart({ ADTILL_CLOSE_AFTER_DAYS: '0' });
  const numbers = await times(2, async (index) => {
    const list = async () => (await host.tenants[index].api.ok('GET', '/invoices')).data;
    await until(async () => (await list()).length === 3);
    return (await list()).map(({ number }) => number).sort();
  });
  expect(new Set(numbers[0]).size).toBe(3);
  expect(numbers[1]).toEqual(numbers[0]);
  const { stderr } = await host.server.stop();
  for (const { name } of host.tenants)
    expect(stderr).toMatch(new RegExp(`"tenant":"${name}".*"advertisers":3.*invoices issued`));
});
