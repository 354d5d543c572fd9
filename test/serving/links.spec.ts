import { inspect } from 'node:util';
import { BillingPort } from '@adtill/billing';
import { createLogger } from '@adtill/platform';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { startInstance } from '@test/instance';
import {
  ARRIVES,
  BROWSER,
  filled,
  LANDING_URL,
  linksFor,
  onServer,
  open,
  servedCampaign,
} from '@test/links';
import { EVENTS } from '@test/stored';
import { ChargeBatch } from '../../libs/billing/src/charging/store/queue/charge-batch';
import { KeyRing } from '../../libs/serving/src/application/key-ring';
import { LinkSpool } from '../../libs/serving/src/application/link-spool';
import { ForgetVisitorsJob } from '../../libs/serving/src/presentation/forget-visitors.job';

const MINUTE_MS = 60_000;
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const clock = new FakeClock('2026-11-10T12:00:00Z');
let log = '';
const app = useApp({ clock, logger: createLogger('info', { write: (line) => (log += line) }) });
let id: string;

const start = async (fields = {}) => void (id = (await servedCampaign(app.api, fields)).id);
const links = (candidate = {}, fields = {}) => linksFor(app.api, { id, ...candidate }, fields);
const spend = async () => (await app.api.campaign(id)).spend_total;
const events = () => app.sql(`SELECT * FROM ${EVENTS} WHERE campaign_id = $1 ORDER BY kind`, [id]);

afterEach(() => expectBooksToAgree(app));

describe('browser links', () => {
  beforeEach(() => start());

  it('record what was served, with a pixel that is never cached', async () => {
    const served = await links({ price: '0.35', item: 'Łódź "1"' }, { placement: 'search' });
    const { status, headers, body } = await open(`${served.impression}&cachebuster=1`);
    expect([status, headers.get('content-type')]).toEqual([200, 'image/gif']);
    expect(headers.get('cache-control')).toBe('no-store');
    expect(body.toString('latin1', 0, 10)).toBe('GIF89a\x01\0\x01\0');
    expect(await open(served.click)).toMatchObject(ARRIVES);
    const shared = { item: 'Łódź "1"', placement: 'search', price: '0.35' };
    expect(await events()).toMatchObject([
      { kind: 'click', billed: '0.35', ...shared },
      { kind: 'impression', billed: '0', ...shared },
    ]);
  });

  it('charge once when opened three times, once after a pause', async () => {
    const served = await links();
    await Promise.all([open(served.click), open(served.click)]);
    clock.advance(MINUTE_MS);
    await app.api.post(`/campaigns/${id}/pause`);
    expect(await open(served.click)).toMatchObject(ARRIVES);
    expect(await events()).toMatchObject([{ billed: '1', absorbed: '0' }]);
  });

  it('are charged by the revision that served them, even just after it was replaced', async () => {
    await app.api.patch(`/campaigns/${id}`, { rate: '2' });
    const before = await links();
    await app.api.patch(`/campaigns/${id}`, { rate: '0.10' });
    await app.api.post(`/campaigns/${id}/pause`);
    clock.advance(100);
    const justAfter = await links();
    clock.advance(MINUTE_MS);
    await open(before.click);
    await open(justAfter.click);
    expect(await events()).toMatchObject(Array(2).fill({ revision: 2, billed: '2' }));
  });

  it('keep the choice of a revision to themselves', async () => {
    const sent = [click(id, { servedByRevision: 1 }), click(id, { served_by_revision: 1 })];
    expect(await app.api.send(...sent)).toMatchObject(Array(2).fill({ reason: 'invalid' }));
  });

  it('lead on when the budget is spent, the link has expired or the campaign is gone', async () => {
    const gone = await links();
    await app.api.ok('DELETE', `/campaigns/${id}`);
    expect(await open(gone.click)).toMatchObject(ARRIVES);
    await start({ budget_total: '1' });
    const [first, second, late] = [await links(), await links(), await links()];
    await open(first.click);
    clock.advance(24 * 60 * MINUTE_MS - 1);
    expect(await open(second.click)).toMatchObject(ARRIVES);
    clock.advance(1);
    expect(await open(late.click)).toMatchObject(ARRIVES);
    expect(await app.api.campaign(id)).toMatchObject({
      spend_total: '1.00',
      absorbed_total: '1.00',
    });
  });

  it.each([
    ['http://other.test', 'http://other.test'],
    ['https://shop.test/a%20b?c=%2F', 'https://shop.test/a%20b?c=%2F'],
    ['https://bücher.test/é?q=测%20', 'https://xn--bcher-kva.test/%C3%A9?q=%E6%B5%8B%20'],
    ['https://shop.test/a b?q=red\u00a0kettle', 'https://shop.test/a%20b?q=red%C2%A0kettle'],
    ['mailto:jobs@shop.test?subject=Head chef', 'mailto:jobs@shop.test?subject=Head%20chef'],
    ['tel:+15550100', 'tel:+15550100'],
  ])('lead to the request’s or the campaign’s %s', async (landing_url, location) => {
    const served = await links({ landing_url });
    expect(await open(`${served.click}&url=https://else.test`)).toMatchObject({ location });
    await start({ landing_url });
    expect(await open((await links()).click)).toMatchObject({ location });
  });

  it.each([
    '$&?cb=123',
    '$&;ord=123?',
    '$&&t=1700000000',
    't=1700000000.123&$&',
    '$&&amp;utm_source=mail',
    '$&%3Fcb%3D123',
    '$&&cb=%%CACHEBUSTER%%',
    '$&).',
    '$&/',
  ])('work and count when mangled as %s', async (mangled) => {
    const served = await links();
    expect((await open(served.impression.replace(/t=.*/, mangled))).status).toBe(200);
    expect(await open(served.click.replace(/t=.*/, mangled))).toMatchObject(ARRIVES);
    expect(await events()).toMatchObject([{ billed: '1' }, { kind: 'impression' }]);
  });

  it.each<Record<string, string>>([
    ...[
      'okhttp/4.12.0',
      'JobSearch/5.2 CFNetwork/1494.0.7 Darwin/23.4.0',
      'DailyNews/4.1 (iPhone; iOS 17.4; Scale/3.00)',
      'Mozilla/5.0 (Linux; Android 12; CUBOT X50; wv) Chrome/124.0 Mobile Safari/537.36 DailyNews/4.1',
      `${IPHONE} DailyNews/4.1`,
      'ktor-client',
      '[FBAN/FB4A;FBAV/460.0.0.48.109;FBMF/Google;FBPN/com.facebook.katana;FBDV/Pixel 8;]',
      'Mozilla/5.0 (Windows NT 5.1; rv:11.0) Gecko Firefox/11.0 (via ggpht.com GoogleImageProxy)',
      'YahooMailProxy; https://help.yahoo.com/kb/yahoo-mail-proxy-SLN28749.html',
      'Outlook-Android/2.0',
    ].map((agent) => ({ 'user-agent': agent })),
    { 'user-agent': 'Go-http-client/1.1', 'x-device-user-agent': BROWSER },
  ])('count the person behind %j', async (headers) => {
    const served = await links();
    await Promise.all([open(served.impression, { headers }), open(served.click, { headers })]);
    expect(await events()).toMatchObject([{ billed: '1' }, { kind: 'impression' }]);
  });

  it.each([undefined, 'text/plain', 'text/ping', 'application/json', 'no type'])(
    'count a POST of %s',
    async (type) => {
      const body = type
        ? { body: 'seen', headers: { 'content-type': type, 'user-agent': BROWSER } }
        : {};
      for (const link of Object.values<string>(await links()))
        expect((await open(link, { method: 'POST', ...body })).status).toBe(204);
      expect(await events()).toMatchObject([{ billed: '1' }, { kind: 'impression' }]);
    },
  );

  it('work with every field at its longest', async () => {
    const [landing_url, text] = ['https://shop.test/'.padEnd(2_000, 'x'), '😀'.repeat(128)];
    const served = await links({ landing_url, item: text }, { placement: text, visitor: 'v' });
    expect(served.click.length).toBeLessThan(4_500);
    expect(await open(served.click)).toMatchObject({ location: landing_url });
    expect(await spend()).toBe('1.00');
  });

  it('show nothing of what they carry, not even the price by their length', async () => {
    const prices = ['1', '0.35', '123456.654321'];
    const served = await Promise.all(prices.map((price) => links({ price, item: 'kettle' })));
    expect(new Set(served.map(({ click }) => click.length)).size).toBe(1);
    const [last] = served.slice(-1);
    for (const link of [last.impression, last.click]) {
      const bytes = Buffer.from(link.split('.').at(-1), 'base64url').toString('latin1');
      for (const secret of ['654321', 'kettle', 'shop.test', id])
        expect(link + bytes).not.toContain(secret);
    }
  });

  it('are refused with any character changed, or as another kind of link', async () => {
    const served = await links();
    const [base, token] = served.click.split('?t=');
    const changed = [...token].map(
      (char, at) => token.slice(0, at) + (char === '2' ? '3' : '2') + token.slice(at + 1),
    );
    for (const text of [...changed, '', `${token}A`, '%00', served.impression.split('?t=')[1]])
      expect(await open(`${base}?t=${text}`)).toMatchObject({ status: 404, location: null });
    expect((await open(served.click.replace('click', 'billing-notice'))).status).toBe(404);
    expect(await events()).toEqual([]);
  });

  it.each<RequestInit>([
    { method: 'HEAD' },
    { headers: { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' } },
    { headers: { 'user-agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4) (Applebot/0.1)' } },
    { headers: { 'user-agent': `${IPHONE} Safari/604.1 Chrome-Lighthouse` } },
    { headers: { 'user-agent': `${IPHONE} Safari/604.1 PTST/230101` } },
    { headers: { 'user-agent': 'PriceCrawler/1.0 okhttp/4.12.0' } },
    { headers: { 'user-agent': 'facebookexternalhit/1.1' } },
    { headers: { 'user-agent': 'curl/8.5.0' } },
    { headers: { 'user-agent': 'Mozilla/5.0' } },
    { headers: { 'user-agent': '' } },
    { headers: { 'x-device-user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' } },
  ])('are not used up by %j', async (init) => {
    const served = await links({}, { visitor: 'v' });
    expect((await open(served.impression, init)).status).toBe(200);
    expect(await open(served.click, init)).toMatchObject(ARRIVES);
    expect(await events()).toEqual([]);
    await open(served.click);
    expect(await spend()).toBe('1.00');
  });

  it.each<Record<string, string>>([
    { 'sec-purpose': 'prefetch;prerender' },
    { purpose: 'prefetch' },
    { 'x-purpose': 'preview' },
    { 'x-moz': 'prefetch' },
  ])('give %j no redirect to reuse, and bill the real click', async (headers) => {
    const served = await links({}, { visitor: 'v' });
    expect((await open(served.impression, { headers })).status).toBe(200);
    expect(await open(served.click, { headers })).toMatchObject({ status: 503, location: null });
    expect(await events()).toEqual([]);
    await open(served.click);
    expect(await spend()).toBe('1.00');
  });
});

describe('a visitor’s clicks', () => {
  const visitor = 'someone@mail.test';
  const clickLink = async (item = 'kettle', who = visitor) =>
    (await links({ item }, { visitor: who })).click;
  beforeEach(() => start());

  it('bill once for each item and visitor, also when they come together', async () => {
    const same = await Promise.all(Array.from({ length: 8 }, () => clickLink()));
    const others = [await clickLink('mugs'), await clickLink('kettle', 'another')];
    for (const answer of await Promise.all([...same, ...others].map((link) => open(link))))
      expect(answer).toMatchObject(ARRIVES);
    expect(await spend()).toBe('3.00');
  });

  it('bill again sixty minutes after the last billed one, through a rotation', async () => {
    const first = await clickLink();
    await open(first);
    await app.api.ok('POST', '/link-secret/rotate', { revoke_old: true });
    clock.advance(60 * MINUTE_MS - 1);
    await open(await clickLink());
    expect(await spend()).toBe('1.00');
    clock.advance(1);
    await open(await clickLink());
    expect(await spend()).toBe('2.00');
  });

  it('bill the next one in place of a click that was noted but never charged', async () => {
    const [lost, next, third] = [await clickLink(), await clickLink(), await clickLink()];
    const crash = () => Promise.reject(new Error('killed'));
    jest.spyOn(app.nest.get(ChargeBatch), 'run').mockImplementationOnce(crash);
    jest.spyOn(app.nest.get(LinkSpool), 'add').mockImplementationOnce(crash);
    expect((await open(lost)).location).toBeNull();
    expect(await open(next)).toMatchObject(ARRIVES);
    expect(await spend()).toBe('1.00');
    await Promise.all([open(third), open(lost), open(next)]);
    expect(await spend()).toBe('1.00');
  });

  it('on one link bill once in any hour, and hold no new link back', async () => {
    const link = await clickLink();
    await open(link);
    clock.advance(90 * MINUTE_MS);
    await open(link);
    expect(await spend()).toBe('1.00');
    await open(await clickLink());
    expect(await spend()).toBe('2.00');
  });

  it('on one link do not prolong the hour', async () => {
    const link = await clickLink();
    await open(link);
    clock.advance(30 * MINUTE_MS);
    await open(link);
    clock.advance(30 * MINUTE_MS);
    await open(await clickLink());
    expect(await spend()).toBe('2.00');
  });

  it('reach billing once, and are looked up there only if the link is an hour old', async () => {
    const billing = app.nest.get(BillingPort);
    const spies = [
      jest.spyOn(billing, 'chargeServedEvents'),
      jest.spyOn(billing, 'findRecordedEvents'),
    ];
    const calls = () => spies.map(({ mock }) => mock.calls.length);
    const link = await clickLink();
    for (const each of [link, link, await clickLink()]) await open(each);
    expect(calls()).toEqual([1, 0]);
    clock.advance(60 * MINUTE_MS);
    await open(link);
    expect(calls()).toEqual([1, 1]);
    for (const spy of spies) spy.mockRestore();
  });

  it('bill once across instances, in any campaign of the advertiser', async () => {
    const other = await startInstance(app.env, clock);
    await open(await clickLink());
    const { advertiser_id } = await app.api.campaign(id);
    ({ id } = await app.api.createCampaign(advertiser_id, { landing_url: LANDING_URL }));
    const answer = await open(onServer(other.url, await clickLink())).finally(other.stop);
    expect(answer).toMatchObject(ARRIVES);
    expect(await app.api.account(advertiser_id)).toMatchObject({ balance: '99.00' });
  });

  it('leave the visitor’s id in no link, table or log, and are forgotten', async () => {
    const link = await clickLink();
    await open(link);
    const content = link.split('?t=')[1].split('.')[1];
    const kept = () => app.sql('SELECT * FROM serving.visitor_clicks');
    const traces = [
      (await app.nest.get(KeyRing).current()).open('click', link.split('?t=')[1]),
      await events(),
      await kept(),
      log,
    ];
    expect(traces[0]).toMatchObject({ kind: 'click' });
    expect(
      inspect(traces, { depth: null, maxStringLength: null, maxArrayLength: null }),
    ).not.toContain(visitor);
    expect(log).toContain('/links/click');
    expect(log).not.toContain(content);
    clock.advance(60 * MINUTE_MS - 1);
    await app.nest.get(ForgetVisitorsJob).run(new AbortController().signal);
    expect(await kept()).not.toEqual([]);
    clock.advance(1);
    await app.nest.get(ForgetVisitorsJob).run(new AbortController().signal);
    expect(await kept()).toEqual([]);
  });
});

describe('a billing notice', () => {
  const notice = async () => (await links({ price: '4' }, { links: 'openrtb' })).billing_notice;
  beforeEach(() => start({ pricing_model: 'cpm', rate: '5' }));

  it.each([
    ['2.5', 'EUR', '0.0025'],
    ['9', 'EUR', '0.004'],
    ['1.2299999999999998', 'eur', '0.00123'],
    ['5.0E-1', '', '0.0005'],
    ['3', '${AUCTION_CURRENCY}', '0.003'],
  ])('for %s %s bills %s, once', async (price, currency, billed) => {
    const link = await notice();
    const headers = { 'user-agent': 'Go-http-client/1.1' };
    for (const each of [price, price, '1'])
      expect((await open(filled(link, each, currency), { headers })).status).toBe(204);
    expect(await events()).toMatchObject([{ kind: 'impression', billed, absorbed: '0' }]);
  });

  it.each([
    ['AUDIT', 'EUR', 204],
    ['AUDIT', 'AUDIT', 204],
    ['', 'EUR', 204],
    ['2', 'USD', 204],
    ['-2', 'EUR', 400],
    ['1e999', 'EUR', 400],
    ['1&price=2', 'EUR', 400],
    ['${AUCTION_PRICE}', 'EUR', 400],
  ])('for %s %s answers %i, and leaves the link unused', async (price, currency, status) => {
    const link = await notice();
    expect((await open(filled(link, price, currency))).status).toBe(status);
    expect(await events()).toEqual([]);
    await open(filled(link, '2'));
    expect(await spend()).toBe('0.002');
  });

  it.each([
    (link: string) => `${link}?cb=123`,
    (link: string) => `${link};ord=123`,
    (link: string) => link.replaceAll('&', '&amp;'),
  ])('bills when mangled, case %#', async (mangle) => {
    await open(mangle(filled(await notice(), '2')));
    expect(await spend()).toBe('0.002');
  });

  it('has the bid as its limit, and a bid never prices a click', async () => {
    await start({ rate: '0.40' });
    const served = await links({ price: '0.25' }, { links: 'openrtb' });
    await open(filled(served.billing_notice, '0.20'));
    await open(served.click);
    expect(await events()).toMatchObject([{ billed: '0.4' }, { kind: 'impression', billed: '0' }]);
    await start({ rate: '0.40', budget_total: '0.30' });
    expect(await links({ price: '0.25' }, { links: 'openrtb' })).toBeUndefined();
  });

  it.each([undefined, 'application/x-www-form-urlencoded', 'application/json'])(
    'takes a POST of %s',
    async (type) => {
      const body = type ? { body: 'a=1', headers: { 'content-type': type } } : {};
      const answer = await open(filled(await notice(), '2'), { method: 'POST', ...body });
      expect([answer.status, await spend()]).toEqual([204, '0.002']);
    },
  );
});
