import { randomUUID } from 'node:crypto';
import { FakeClock, useApp } from '@test/app';
import { auction, biddingCampaign, catchUp } from '@test/auctions';
import { expectBooksToAgree } from '@test/books';
import { INVOICEABLE, SELLER } from '@test/finance';
import { linksFor, open, servedCampaign } from '@test/links';
import {
  attributedLink,
  buy,
  campaignsOf,
  clickOn,
  CPA,
  giveBack,
  NO_SALES,
  order,
  salesOf,
} from '@test/purchases';
import { eventually, whileHolding } from '@test/waiting';
import { RetryConversionsJob } from '../../libs/serving/src/purchases/presentation/retry-conversions.job';

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];
const clock = new FakeClock('2026-11-10T12:00:00Z');
const app = useApp({ clock }, { ADTILL_ATTRIBUTION_DAYS: '3' });
let campaign: { id: string; advertiser_id: string };
let visitor: string;

beforeEach(async () => {
  clock.set('2026-11-10T12:00:00Z');
  campaign = await servedCampaign(app.api, CPA);
  visitor = randomUUID();
});
afterEach(() => expectBooksToAgree(app));

const click = (id = campaign.id, fields = {}) => clickOn(app.api, id, visitor, fields);
const credited = async (fields = {}) =>
  campaignsOf((await buy(app.api, order(visitor, fields)))[0]);
const sales = (id = campaign.id) => salesOf(app.api, id);
const BOTH = [
  { item: 'lamp', value: '40' },
  { item: 'rug', value: 9.5 },
];

describe('a line', () => {
  it('bills a CPA campaign once, at the price of its click', async () => {
    await click(campaign.id, { price: '3.25' });
    const sent = order(visitor, { lines: BOTH });
    expect(await buy(await app.api.as('ingest'), sent)).toEqual([
      {
        id: sent.id,
        status: 'recorded',
        reason: null,
        lines: [
          { item: 'lamp', campaign_id: campaign.id },
          { item: 'rug', campaign_id: null },
        ],
      },
    ]);
    expect(await sales()).toEqual([1, '40.00', '3.25']);
  });

  it('costs what the auction of its click set, not the bid', async () => {
    const { id } = await biddingCampaign(app.api, { vase: '4' }, CPA);
    await biddingCampaign(app.api, { vase: '2.5' }, CPA);
    await catchUp(app);
    const [winner] = await auction(app.api, ['vase'], { pricing_model: 'cpa', visitor });
    await open(winner.links.click);
    expect(await credited({ lines: [{ item: 'vase', value: '7' }] })).toEqual([id]);
    expect(await sales(id)).toEqual([1, '7.00', '2.50']);
  });

  it('gives a CPC campaign sales and a return on ad spend, by item and placement', async () => {
    const { id } = await servedCampaign(app.api);
    await click(id);
    await click(id, { item: 'rug', price: '0.5' });
    await credited({ lines: [...BOTH, BOTH[0]] });
    const query = `from=2026-11-10&to=2026-11-10&group_by=item,placement&campaign_id=${id}`;
    expect((await app.api.ok('GET', `/reports/spend?${query}`)).data).toMatchObject([
      {
        item: 'lamp',
        placement: 'search',
        conversions: 2,
        sales: '80.00',
        billed: '1.00',
        roas: '80',
      },
      { item: 'rug', conversions: 1, sales: '9.50', billed: '0.50', roas: '19' },
    ]);
  });

  it('goes to the last click before the order, of its advertiser where it names one', async () => {
    const rival = await servedCampaign(app.api, CPA);
    const start = clock.now();
    await click();
    clock.advance(1_000);
    await click(rival.id);
    const soldBy = (advertiser_id: string) => ({ ...BOTH[0], advertiser_id });
    const lines = [BOTH[0], soldBy(campaign.advertiser_id), soldBy(randomUUID())];
    expect(await credited({ lines })).toEqual([rival.id, campaign.id, null]);
    expect(await credited({ occurred_at: start })).toEqual([campaign.id]);
    expect(await credited({ occurred_at: new Date(start.getTime() - 1) })).toEqual([null]);
  });

  it('goes to a click only within the window, by the time of the order', async () => {
    await click();
    clock.advance(3 * DAY_MS);
    expect(await credited()).toEqual([campaign.id]);
    const occurred_at = clock.now();
    clock.advance(1);
    expect(await credited()).toEqual([null]);
    expect(await credited({ occurred_at })).toEqual([campaign.id]);
  });

  it('goes to no click that was not counted, or was not meant for purchases', async () => {
    const plain = await linksFor(app.api, { id: campaign.id, item: 'rug' }, { visitor });
    await open(plain.click);
    await click(campaign.id, { item: 'rug' });
    await open(await attributedLink(app.api, campaign.id, visitor), { method: 'HEAD' });
    await clickOn(app.api, campaign.id, 'someone else');
    const deleted = await servedCampaign(app.api, CPA);
    const link = await attributedLink(app.api, deleted.id, visitor);
    await app.api.ok('DELETE', `/campaigns/${deleted.id}`);
    await open(link);
    expect(await credited({ lines: BOTH })).toEqual([null, null]);
  });

  it('stays with the first of two clicks within an hour, and a link opened again does not renew it', async () => {
    const terms = { ...CPA, landing_url: 'https://shop.test/' };
    const second = await app.api.createCampaign(campaign.advertiser_id, terms);
    const link = await attributedLink(app.api, campaign.id, visitor);
    await open(link);
    clock.advance(60_000);
    await click(second.id);
    expect(await credited()).toEqual([campaign.id]);
    clock.advance(HOUR_MS);
    await click(second.id);
    clock.advance(2 * HOUR_MS);
    await open(link);
    expect(await credited()).toEqual([second.id]);
  });

  it('in another currency is billed, but adds nothing to sales', async () => {
    await click();
    expect(await credited({ currency: 'JPY' })).toEqual([campaign.id]);
    expect(await sales()).toEqual([1, '0.00', '5.00']);
  });

  it.each([
    ['pausing', 'POST', '/pause', undefined],
    ['archiving', 'POST', '/archive', undefined],
    ['cutting the rate', 'PATCH', '', { rate: '0.01' }],
    ['cutting the total budget', 'PATCH', '', { budget_total: '0.01' }],
    ['cutting the daily budget', 'PATCH', '', { budget_daily: '0.01' }],
    ['ending the campaign', 'PATCH', '', { ends_on: '2026-11-10' }],
  ])('is billed in full although the advertiser tried %s', async (_, method, path, body) => {
    await app.api.ok('PUT', '/rate-card/EUR/cpa', { rate: '0.01' });
    await click();
    clock.advance(HOUR_MS);
    const advertiser = await app.api.as('manager', campaign.advertiser_id);
    await advertiser.ok(method, `/campaigns/${campaign.id}${path}`, body);
    clock.advance(2 * DAY_MS);
    await credited();
    expect(await sales()).toEqual([1, '40.00', '5.00']);
  });
});

describe('an order', () => {
  it('that is repeated keeps its answer, whatever was clicked since', async () => {
    await click();
    // Its sender's clock is ahead, so the later clicks seem to come before it.
    const early = order(visitor, { lines: BOTH, occurred_at: '2026-11-10T12:09:00Z' });
    const sent = [order(visitor, { lines: BOTH }), early];
    const first = await buy(app.api, ...sent);
    clock.advance(1_000);
    const rival = await servedCampaign(app.api, CPA);
    await click(rival.id);
    await click(rival.id, { item: 'rug' });
    expect(await buy(app.api, ...sent)).toEqual(
      first.map((each) => ({ ...each, status: 'duplicate' })),
    );
    expect([await sales(), await sales(rival.id)]).toEqual([[2, '80.00', '10.00'], NO_SALES]);
  });

  it('with a known id and other content is refused alone, also within one batch', async () => {
    await click();
    const sent = order(visitor, { occurred_at: clock.now() });
    const changes = [
      { visitor: 'other' },
      { currency: 'USD' },
      { occurred_at: '2026-11-10T11:00:00Z' },
      { lines: BOTH },
      { lines: [{ item: 'lamp', value: '41' }] },
    ];
    const same = { ...sent, occurred_at: null, lines: [{ item: 'lamp', value: 40 }] };
    const batch = [sent, ...changes.map((change) => ({ ...sent, ...change })), same];
    for (const first of ['recorded', 'duplicate'])
      expect((await buy(app.api, ...batch)).map(({ status, reason }) => reason ?? status)).toEqual([
        first,
        ...changes.map(() => 'id_conflict'),
        'duplicate',
      ]);
    expect(await sales()).toEqual([1, '40.00', '5.00']);
  });

  it('that is invalid says why, and fails no other', async () => {
    await click();
    const line = (fields: object) => ({ lines: [{ ...BOTH[0], ...fields }] });
    const cases: [object, string][] = [
      [{ id: 'a\0' }, 'id must be valid Unicode without NUL'],
      [{ visitor: undefined }, 'visitor is required'],
      [{ currency: 978 }, 'currency must be a string'],
      [{ currency: 'EURO' }, 'currency must be an ISO 4217 currency, such as EUR'],
      [{ occurred_at: '2026-11-10T12:11:00Z' }, 'occurred_at must be at most 10 minutes ahead'],
      [{ total: 1 }, 'total is not a known field'],
      [{ lines: [] }, 'lines must be a list of 1 to 1000 items'],
      [{ lines: ['lamp'] }, 'lines.0 must be an object'],
      [line({ value: '-1' }), 'lines.0.value must'],
      [line({ value: '1'.repeat(40) }), 'lines.0.value must'],
      [line({ item: 'x'.repeat(129) }), 'lines.0.item must be at most 128 characters long'],
      [line({ advertiser_id: 'acme' }), 'lines.0.advertiser_id must'],
    ];
    const bad = cases.map(([fields]) => order(visitor, fields));
    expect(await buy(app.api, null, ...bad, order(visitor))).toMatchObject([
      { id: null, status: 'rejected', reason: 'invalid' },
      ...cases.map(([, detail], place) => ({
        id: bad[place].id,
        status: 'rejected',
        lines: [],
        detail: expect.stringContaining(detail),
      })),
      { status: 'recorded', lines: [{ campaign_id: campaign.id }] },
    ]);
    expect(await buy(app.api, 7)).toMatchObject([{ status: 'rejected' }]);
    for (const purchases of [[], Array(1_001).fill(0)])
      expect((await app.api.post('/purchases', { purchases })).status).toBe(400);
  });
});

describe('a return', () => {
  let sent: ReturnType<typeof order>;
  beforeEach(async () => {
    await click();
    await click(campaign.id, { item: 'rug' });
    sent = order(visitor, { id: `2026/11 #${visitor}?`, lines: BOTH });
    await buy(app.api, sent);
  });

  it('takes back its items, once, and a repeated order does not restore them', async () => {
    const lines = [{ item: 'rug', campaign_id: campaign.id }];
    const body = { purchase_id: sent.id, reference: 'return-1', lines };
    for (const status of [201, 200])
      expect(await giveBack(app.api, sent.id, { items: ['rug'] })).toMatchObject({ status, body });
    expect(await sales()).toEqual([1, '40.00', '5.00']);
    expect((await giveBack(app.api, sent.id)).body.code).toBe('reference_conflict');

    expect((await giveBack(app.api, sent.id, { reference: 'return-2' })).status).toBe(201);
    expect(campaignsOf((await buy(app.api, sent))[0])).toEqual([campaign.id, campaign.id]);
    expect(await sales()).toEqual(NO_SALES);
    expect((await app.api.account(campaign.advertiser_id)).balance).toBe('100.00');
  });

  it('takes sales out of a CPC campaign, whose click stays billed', async () => {
    const { id } = await servedCampaign(app.api);
    await click(id, { item: 'vase' });
    const [bought] = await buy(app.api, order(visitor, { lines: [{ item: 'vase', value: '7' }] }));
    expect(await sales(id)).toEqual([1, '7.00', '1.00']);
    await giveBack(app.api, bought.id);
    expect(await sales(id)).toEqual([0, '0.00', '1.00']);
  });

  /** Gives a way to list the advertiser's credit notes. */
  async function invoiceNovember() {
    const { advertiser_id } = campaign;
    await app.api.ok('PUT', '/seller', SELLER);
    await app.api.ok('PATCH', `/advertisers/${advertiser_id}/account`, INVOICEABLE);
    clock.set('2026-12-20T12:00:00Z');
    await app.api.ok('POST', '/invoice-runs', { month: '2026-11', advertiser_id });
    return async () =>
      (await app.api.ok('GET', `/credit-notes?advertiser_id=${advertiser_id}`)).data;
  }

  it('gets a credit note if its month is invoiced', async () => {
    const notes = await invoiceNovember();
    await giveBack(app.api, sent.id, { items: ['lamp'] });
    expect(await notes()).toMatchObject([
      { subtotal: '5.00', reason: 'The purchase was returned' },
    ]);
  });

  it('gets its credit note later if a wide reversal is being booked', async () => {
    const notes = await invoiceNovember();
    const lock = `SELECT pg_advisory_xact_lock(hashtextextended('corrections ${campaign.advertiser_id}', 0))`;
    await whileHolding(app.pool, lock, async () => {
      expect((await giveBack(app.api, sent.id, { items: ['lamp'] })).status).toBe(201);
      expect(await notes()).toEqual([]);
    });
    clock.set('2026-12-20T12:01:00Z');
    await app.nest.get(RetryConversionsJob).run(new AbortController().signal);
    await eventually(async () => expect(await notes()).toMatchObject([{ subtotal: '5.00' }]));
  });

  it('of an unknown order or item changes nothing', async () => {
    expect((await giveBack(app.api, 'unknown')).status).toBe(404);
    expect((await giveBack(app.api, 'a\0')).status).toBe(400);
    expect(await giveBack(app.api, sent.id, { items: ['rug', 'vase'] })).toMatchObject({
      status: 400,
      body: { detail: 'items.1 must be an item of this purchase' },
    });
    expect(await sales()).toEqual([2, '49.50', '10.00']);
  });
});
