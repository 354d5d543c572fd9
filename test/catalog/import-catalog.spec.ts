import { click } from '@test/api-client';
import { useApp } from '@test/app';
import { importAsJson, useFolder } from '@test/importing';

const app = useApp();
const { save } = useFolder();

const load = (kind: string, content: string | Buffer, ...args: string[]) =>
  importAsJson(app, [kind, save(content), ...args]);
const find = async (kind: string, externalId: string) =>
  (await app.api.ok('GET', `/${kind}?external_id=${encodeURIComponent(externalId)}`)).data[0];
const refusals = ({ rejected_rows }) =>
  rejected_rows.map(({ line, reason, detail }) => `${line} ${reason}: ${detail}`);

const HEADER = 'external_id,advertiser_external_id,name,pricing_model,rate,budget_total';

let acme;
beforeAll(async () => {
  acme = await app.api.createAdvertiser({ external_id: 'acme', funds: '100' });
  await app.api.createAdvertiser({ external_id: 'other' });
});
afterEach(async () => {
  const differences = await app.verify();
  if (differences.length > 0) throw new Error(JSON.stringify(differences));
});

describe('advertisers', () => {
  it('are created, left alone by a second run, and updated only where a cell says so', async () => {
    const file =
      'Kunden\n\nExternal ID;Name;Country;Currency;Time zone\na1;Müller;de;eur;Europe/Berlin\na2;Two;JP;ＪＰＹ;\n';
    expect(await load('advertisers', file)).toMatchObject({ status: 0, created: 2 });
    expect(await load('advertisers', file)).toMatchObject({ created: 0, unchanged: 2 });

    const result = await load(
      'advertisers',
      'external_id,name,currency\na1,Müller AG,\na2,Zwei,EUR\na3,Three,EUR\n',
    );

    expect(result).toMatchObject({ status: 1, updated: 1 });
    expect(refusals(result)).toEqual([
      '3 invalid: currency never changes',
      '4 invalid: country is required, for the external_id is new',
    ]);
    expect(await find('advertisers', 'a1')).toMatchObject({
      name: 'Müller AG',
      country: 'DE',
      time_zone: 'Europe/Berlin',
      version: 2,
    });
    expect(await find('advertisers', 'a2')).toMatchObject({ name: 'Two', time_zone: 'UTC' });
  });
});

describe('campaigns', () => {
  it('are the same from a European spreadsheet as from a clean file', async () => {
    const european = `${HEADER.replaceAll(',', ';')};Starts on;Ends on;Status
c1;acme;Frühling;CPC;0,40;1.500,00;03.04.2026;2026-12-31 00:00:00;Paused
`;
    const clean = `${HEADER},starts_on,ends_on,status\nc1,acme,Frühling,cpc,0.4,1500,2026-04-03,2026-12-31,paused\n`;

    expect(await load('campaigns', european, '--time-format', 'dd.MM.yyyy')).toMatchObject({
      created: 1,
    });
    expect(await load('campaigns', clean)).toMatchObject({ status: 0, unchanged: 1 });
    expect(await find('campaigns', 'c1')).toMatchObject({
      advertiser_id: acme.id,
      budget_total: '1500.00',
      starts_on: '2026-04-03',
      status: 'paused',
    });
  });

  it('keep a value whose cell is empty or whose column is missing, unless asked to clear it', async () => {
    const fields = { external_id: 'c2', budget_daily: '10', ends_on: '2099-01-01' };
    const { id } = await app.api.createCampaign(acme.id, fields);
    const file = `external_id,advertiser_id,rate,ends_on\nc2,${acme.id},2,\n`;

    expect(await load('campaigns', file)).toMatchObject({ updated: 1 });
    const kept = { rate: '2.00', budget_daily: '10.00', ends_on: '2099-01-01' };
    expect(await app.api.campaign(id)).toMatchObject(kept);

    await load('campaigns', file, '--clear-empty', 'ends_on');
    expect(await app.api.campaign(id)).toMatchObject({ ...kept, ends_on: null });
  });

  it('are refused one by one, and a refused row leaves nothing behind', async () => {
    const spent = await app.api.createCampaign(acme.id, { external_id: 'spent' });
    await app.api.send(click(spent.id, { quantity: 5 }));
    const archived = await app.api.createCampaign(acme.id, { external_id: 'archived' });
    await app.api.ok('POST', `/campaigns/${archived.id}/archive`);
    await app.api.createCampaign(acme.id, { external_id: 'taken' });

    const result = await load(
      'campaigns',
      `${HEADER},status,currency,ends_on
spent,,Renamed,,,4,,,
archived,,Renamed,,,,active,,
taken,other,Renamed,,,,,,
n1,nobody,New,cpc,1,10,,,
n2,acme,New,cpc,1,1.500,,,
n3,acme,New,cpc,1,10,,USD,
n4,acme,New,cpc,1,10,,,03/04/2099
n5,,New,cpc,1,10,,,
n6,acme,New,cpc,1,10,,EUR,
`,
    );

    expect(result).toMatchObject({ status: 1, created: 1, updated: 0 });
    expect(refusals(result)).toEqual(
      [
        /^2 budget_below_spend/,
        /^3 wrong_status/,
        /^4 invalid: .*another advertiser/,
        /^5 unknown_advertiser/,
        /^6 invalid: .*--decimal-mark/,
        /^7 invalid: currency .*EUR/,
        /^8 invalid: .*--time-format/,
        /^9 invalid: advertiser is required/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    for (const id of ['spent', 'archived', 'taken'])
      expect((await find('campaigns', id)).name).toBe('Spring');
  });

  it('count the same in a dry run, across batches and with a repeated id', async () => {
    const rows = Array.from(
      { length: 30 },
      (_, n) => `d${n},${n % 2 ? 'acme' : 'other'},D,cpm,2,9`,
    );
    const file = [HEADER, ...rows, 'd0,other,Again,cpm,3,9', ''].join('\n');

    const previewed = await load('campaigns', file, '--dry-run');

    expect(previewed.created).toBe(30);
    expect(refusals(previewed)).toEqual(['32 repeated: has the same external_id as line 2']);
    expect(await find('campaigns', 'd0')).toBeUndefined();
    expect(await load('campaigns', file)).toEqual({ ...previewed, dry_run: false });

    // Rows that change nothing do not wait for billing's locks.
    const holder = await app.pool.connect();
    await holder.query('BEGIN; SELECT FROM billing.accounts FOR UPDATE');
    const again = await load('campaigns', file).finally(() => holder.release(true));
    expect(again).toMatchObject({ unchanged: 30, updated: 0, rejected: 1 });
  });
});

it.each([
  ['advertisers', `${HEADER}\nacme,acme,X,cpc,1,1\n`, 'a file of campaigns'],
  ['campaigns', 'external_id,name,country,currency\nc1,X,DE,EUR\n', 'a file of advertisers'],
  ['advertisers', 'external_id,name,TZ\nx,X,Asia/Tokyo\n', '--map time_zone=COLUMN'],
  ['campaigns', `${HEADER},End date\nx,acme,X,cpc,1,1,2099-01-01\n`, '--map ends_on=COLUMN'],
])('imports no %s from a file whose columns are in doubt, case %#', async (kind, file, advice) => {
  await expect(load(kind, file)).rejects.toThrow(advice);
});

describe('campaign_external_id in an event file', () => {
  it('names the campaign that has it now, not one that was deleted or had it before', async () => {
    const create = () => app.api.createCampaign(acme.id, { external_id: 'reused' });
    await app.api.ok('DELETE', `/campaigns/${(await create()).id}`);
    const renamed = await create();
    await app.api.ok('PATCH', `/campaigns/${renamed.id}`, { external_id: 'moved' });
    const set = ['--set', 'campaign_external_id=reused'];
    expect(refusals(await load('events', 'id,kind\ne1,click\n', ...set))).toEqual([
      '2 unknown_campaign: no campaign has the external_id "reused"',
    ]);
    const present = await create();
    const now = ['--set', `occurred_at=${new Date().toISOString()}`];

    const file = `id,kind,campaign_id,campaign_external_id
e1,click,,reused
e2,click,${present.id},
e3,click,${present.id},reused
e4,click,${present.id},moved
e5,click,,
`;
    const previewed = await load('events', file, ...now, '--dry-run');

    expect(refusals(previewed)).toEqual([
      expect.stringMatching(/^5 invalid: .*different campaigns/),
      '6 invalid: campaign_id or campaign_external_id is empty or missing',
    ]);
    expect(await load('events', file, ...now)).toEqual({ ...previewed, dry_run: false });
    const mapped = ['--map', 'campaign_external_id=campaign_id'];
    await load('events', 'id,kind,campaign_id\ne6,click,reused\n', ...now, ...mapped);
    expect((await app.api.campaign(present.id)).spend_total).toBe('4.00');
    expect((await app.api.campaign(renamed.id)).spend_total).toBe('0.00');
  });

  it('bills the history of a campaign that was imported as archived', async () => {
    await load(
      'campaigns',
      `${HEADER},starts_on,status\nold,acme,Old,cpc,1,9,2024-01-01,archived\n`,
    );

    expect(
      await load(
        'events',
        'id,kind,campaign_external_id,occurred_at\no1,click,old,2024-02-01T12:00Z\n',
      ),
    ).toMatchObject({ status: 0, billed: { EUR: '1.00' } });
  });
});
