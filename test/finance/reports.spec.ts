import { randomUUID } from 'node:crypto';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { runCli } from '@test/cli';
import { parse } from 'papaparse';

const clock = new FakeClock('2026-10-01T00:00:00Z');
const app = useApp({ clock });
const spend = async (query: string, api = app.api) =>
  (await api.ok('GET', `/reports/spend?${query}`)).data;
const rowsOf = (csv: string) => parse<any>(csv, { header: true, skipEmptyLines: true }).data;
const pick = (rows: any[], ...names: string[]) => rows.map((row) => names.map((name) => row[name]));

let acme: string, tokyo: string, shoes: string, hats: string, tea: string;

beforeAll(async () => {
  acme = (await app.api.createAdvertiser({ funds: '1000' })).id;
  const inJapan = { name: 'Tokyo', currency: 'JPY', time_zone: 'Asia/Tokyo', funds: '9000' };
  tokyo = (await app.api.createAdvertiser(inJapan)).id;
  shoes = (await app.api.createCampaign(acme, { name: 'Shoes' })).id;
  hats = (await app.api.createCampaign(acme, { name: 'Hats', rate: '0.25' })).id;
  tea = (await app.api.createCampaign(tokyo, { name: 'Tea', rate: '1935', budget_total: 9000 })).id;
  await app.api.ok('PATCH', `/campaigns/${hats}`, { name: '=cmd()' });
  clock.set('2026-11-05T00:00:00Z');
  const october = { occurred_at: '2026-10-31T20:00:00Z' };
  await app.api.send(
    click(shoes, { ...october, kind: 'impression', quantity: 300, item: 'boot', placement: 'top' }),
    click(shoes, { ...october, quantity: 2, item: 'boot', placement: 'top' }),
    click(shoes, { ...october, quantity: 4 }),
    click(shoes, { item: 'boot' }),
    click(shoes, { kind: 'conversion', value: '10', item: 'boot' }),
    click(hats, { placement: 'top' }),
    click(tea, october),
  );
});

describe('the spend report', () => {
  it('sums each currency apart', async () => {
    const [euros, yen] = await spend('group_by=none');
    expect(euros).toEqual({
      currency: 'EUR',
      impressions: 300,
      clicks: 8,
      conversions: 1,
      billed: '7.25',
      promo: '0.00',
      reversed: '0.00',
      absorbed: '0.00',
      sales: '10.00',
      ctr: '0.026667',
      ecpm: '24.166667',
      ecpc: '0.90625',
      ecpa: '7.25',
      roas: '1.37931',
      reversed_events: 0,
      fees: '0.00',
    });
    expect(yen).toMatchObject({ currency: 'JPY', billed: '1935', ctr: null, ecpc: '1935' });
  });

  it('goes by the advertiser’s days, and includes both ends', async () => {
    expect(pick(await spend('from=2026-10-31&to=2026-11-01'), 'day', 'billed')).toEqual([
      ['2026-10-31', '6.00'],
      ['2026-11-01', '1935'],
    ]);
  });

  it('sorts by the groups as given, under their present names', async () => {
    const rows = await spend('group_by=advertiser,campaign,month');
    expect(pick(rows, 'advertiser_name', 'campaign_name', 'month', 'billed')).toEqual([
      ['Acme', '=cmd()', '2026-11', '0.25'],
      ['Acme', 'Shoes', '2026-10', '6.00'],
      ['Acme', 'Shoes', '2026-11', '1.00'],
      ['Tokyo', 'Tea', '2026-11', '1935'],
    ]);
  });

  it('gives events that name no item or placement a row, if there are any', async () => {
    const rows = await spend(`group_by=item,placement&advertiser_id=${acme}`);
    expect(pick(rows, 'item', 'placement', 'billed', 'roas')).toEqual([
      ['boot', 'top', '2.00', '0'],
      ['boot', null, '1.00', '10'],
      [null, 'top', '0.25', '0'],
      [null, null, '4.00', '0'],
    ]);
    expect(pick(await spend(`group_by=placement&campaign_id=${hats}`), 'placement')).toEqual([
      ['top'],
    ]);
    expect(pick(await spend('item=boot'), 'billed')).toEqual([['2.00'], ['1.00']]);
    for (const items of ['items=boot', 'items=boot&items=none'])
      expect(await spend(items)).toEqual(await spend('item=boot'));
  });

  it('adds up to the same under every grouping', async () => {
    const groups = ['day', 'month', 'advertiser', 'campaign', 'item', 'placement'];
    for (let chosen = 0; chosen < 2 ** groups.length; chosen++) {
      const groupBy = groups.filter((_, bit) => chosen & (1 << bit));
      const rows = await spend(`group_by=${groupBy}&top=100`);
      const sum = (name: string) => rows.reduce((total: number, row: any) => total + +row[name], 0);
      expect([groupBy, sum('clicks'), sum('billed')]).toEqual([groupBy, 9, 1942.25]);
    }
  });

  it('ranks within each currency', async () => {
    expect(pick(await spend('group_by=campaign&top=1'), 'campaign_id')).toEqual([[shoes], [tea]]);
  });

  it('shows an advertiser-scoped caller only their own', async () => {
    const scoped = await app.api.as('viewer', tokyo);
    expect(pick(await spend('group_by=campaign,item', scoped), 'campaign_id')).toEqual([[tea]]);
    for (const filter of [`advertiser_id=${acme}`, `campaign_id=${shoes}`, 'item=boot'])
      expect(await spend(filter, scoped)).toEqual([]);
    expect((await scoped.get(`/campaigns/${shoes}/events?format=csv`)).status).toBe(404);
  });

  it('downloads as a file for Excel', async () => {
    const path = `/api/v1/reports/spend?format=csv&group_by=campaign&campaign_id=${hats}&to=2026-11-30`;
    const response = await fetch(app.url + path, {
      headers: { authorization: `Bearer ${app.api.key}` },
    });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="spend-to-2026-11-30.csv"',
    });
    expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
      '\ufeffcampaign_id,campaign_name,currency,impressions,clicks,conversions,billed,promo,reversed,absorbed,sales,ctr,ecpm,ecpc,roas,reversed_events,fees,ecpa\r\n' +
        `${hats},"'=cmd()",EUR,0,1,0,0.25,0.00,0.00,0.00,0.00,,,0.25,0,0,0.00,\r\n`,
    );
  });

  it.each([
    ['from=2026-02-30', '/from'],
    ['from=2026-11-02&to=2026-11-01', '/to'],
    ['group_by=day,week', '/group_by'],
    ['top=0', '/top'],
  ])('refuses %s', async (query, pointer) => {
    const { status, body } = await app.api.get(`/reports/spend?format=csv&${query}`);
    expect([status, body.errors]).toMatchObject([400, [{ pointer }]]);
  });

  it('has one eCPM in summary, table and CSV when half the impressions were absorbed', async () => {
    const { id: advertiser } = await app.api.createAdvertiser({ funds: '10' });
    const terms = { pricing_model: 'cpm', rate: '2', budget_total: '2' };
    const { id } = await app.api.createCampaign(advertiser, terms);
    await app.api.send(click(id, { kind: 'impression', quantity: 2_000 }));
    const expected = [{ billed: '2.00', absorbed: '2.00', ecpm: '1.00' }];
    const report = async (...options: string[]) =>
      (await runCli(['report', '--campaign-id', id, ...options], app.env)).stdout;

    expect(await spend(`campaign_id=${id}&group_by=none`)).toMatchObject(expected);
    const csv = await app.api.ok('GET', `/reports/spend?campaign_id=${id}&format=csv`);
    expect(rowsOf(csv)).toMatchObject(expected);
    expect(rowsOf((await report()).replace(/ +/g, ','))).toMatchObject(expected);
    expect(await report('--csv')).toBe(`\ufeff${csv}`);
  });

  it('is wrong usage of the command with a bad option', async () => {
    const { status, stdout, stderr } = await runCli(['report', '--top', 'ten'], app.env);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('top must be a whole number');
  });
});

describe('a campaign’s events', () => {
  let path: string;
  // A UUID is stored packed, but must keep its place among texts, or an earlier cursor would skip events.
  const uuid = 'd0000000-0000-4000-8000-000000000000';
  const ids = ['z old', 'b', 'c c', uuid, 'a'];

  beforeAll(async () => {
    const terms = { starts_on: '2026-11-01', budget_total: '4' };
    const { id } = await app.api.createCampaign(acme, terms);
    path = `/campaigns/${id}/events`;
    await app.api.send(...['b', 'c c', uuid].map((name) => click(id, { id: name })));
    clock.advance(1);
    await app.api.send(
      click(id, { id: 'z old', occurred_at: '2026-11-02T00:00:00Z' }),
      click(id, { id: 'a', item: '=cmd()' }),
    );
  });

  async function walk(query: string, of = path) {
    const seen = [];
    for (let cursor = ''; ;) {
      const page = await app.api.ok('GET', `${of}?limit=1&${query}${cursor}`);
      seen.push(...page.data.map(({ id }: any) => id));
      if (page.next_cursor === null) return seen;
      cursor = `&cursor=${page.next_cursor}`;
    }
  }

  it.each([
    ['', ids],
    ['order=desc', ids.toReversed()],
    ['from=2026-11-05', ids.slice(1)],
    ['from=2026-11-03&to=2026-11-05&order=desc', ids.slice(1).toReversed()],
    ['to=2026-11-04', ['z old']],
    ['kind=impression', []],
  ])('come in pages with "%s"', async (query, expected) => {
    expect(await walk(query)).toEqual(expected);
  });

  it('keep their order and times across buckets, although the clock steps back', async () => {
    const { id } = await app.api.createCampaign(acme, { rate: '0.01' });
    const sent = Array.from({ length: 70 }, (_, place) => `one-${100 + place}`);
    const times: string[] = [];
    for (const [place, name] of sent.entries()) {
      const isBehind = place % 8 === 0 && place > 0;
      clock.advance(isBehind ? -1 : 2);
      times.push(isBehind ? times.at(-1)! : clock.now().toISOString());
      await app.api.send(click(id, { id: name }));
    }
    const events = `/campaigns/${id}/events`;
    expect(await walk('', events)).toEqual(sent);
    expect(await walk('order=desc', events)).toEqual(sent.toReversed());
    const { data } = await app.api.ok('GET', `${events}?limit=100`);
    expect(data.map(({ recorded_at }: any) => recorded_at)).toEqual(times);
    expect(
      await app.sql('SELECT DISTINCT bucket_start FROM billing.events WHERE campaign_id = $1', [
        id,
      ]),
    ).toHaveLength(3);
  });

  it('are explained as they are one by one, in JSON and in CSV', async () => {
    const single = await app.api.ok('GET', `/advertisers/${acme}/events/a`);
    const listed = (await app.api.ok('GET', path)).data.at(-1);
    expect(single).toEqual({ ...listed, cash: '0.00', invoice: null, credit_note: null });
    const rows = rowsOf(await app.api.ok('GET', `${path}?format=csv`));
    expect(rows.map(({ id }) => id)).toEqual(ids);
    expect(rows.at(-1)).toMatchObject({
      item: "'=cmd()",
      absorbed: '1.00',
      explanation: single.explanation,
    });
  });

  it('refuses an unknown campaign, and pages of a file', async () => {
    expect((await app.api.get(`/campaigns/${randomUUID()}/events`)).status).toBe(404);
    expect((await app.api.get(`${path}?format=csv&limit=5`)).status).toBe(400);
  });
});
