import { gzipSync } from 'node:zlib';
import { useApp } from '@test/app';
import { spawnCli } from '@test/cli';
import { importAsJson, runInProcess, useFolder } from '@test/importing';
import { asWorkbook, workbook } from '@test/workbook';

const app = useApp();
const { save } = useFolder();

/** A campaign in dollars, at 1.00 a click. */
async function setUp() {
  const advertiser = await app.api.createAdvertiser({ funds: '100000', currency: 'USD' });
  const { id } = await app.api.createCampaign(advertiser.id, {
    starts_on: '2024-01-01',
    budget_total: '100000',
  });
  const args = (options: string) =>
    `--set campaign_id=${id} --set kind=click ${options}`.trim().split(' ');
  return {
    args,
    import: (content: string | Buffer, options = '') =>
      importAsJson(app, ['events', save(content), ...args(options)]),
    event: (eventId: string) =>
      app.api.ok('GET', `/advertisers/${advertiser.id}/events/${encodeURIComponent(eventId)}`),
  };
}

const adReport = (last: string) =>
  `Ad report\nNovember 2024\nState,Ad,Clicks,CPC\nEnabled,Teapot,30,0.50\nEnabled,Torch,10,0.50\n${last}\n`;
const BY_AD = '--map id=Ad --map quantity=Clicks --map price=CPC --set occurred_at=';
const DAILY =
  'Date,Campaign,Clicks,CPC\n2024-11-01,autumn,3,$0.40\n2024-11-02,autumn,0,$0.00\n2024-11-03,autumn,2,$0.45\n';
const BY_DAY =
  '--map id=Date+Campaign --map quantity=Clicks --map price=CPC --map occurred_at=Date --time-zone UTC';

const REPORTS: [string, string, string, { billed: string; recorded: number; skipped: number }][] = [
  [
    'a total',
    adReport('Total: Ads, --,40,0.50'),
    BY_AD,
    { billed: '20.00', recorded: 2, skipped: 1 },
  ],
  [
    'the account’s total',
    adReport('Total: Account, --,55,0.50'),
    BY_AD,
    { billed: '20.00', recorded: 2, skipped: 1 },
  ],
  [
    'a German total',
    adReport('Gesamt,,40,0.50'),
    BY_AD,
    { billed: '20.00', recorded: 2, skipped: 1 },
  ],
  [
    'an ad named Total Care',
    adReport('Enabled,Total Care,40,0.50'),
    BY_AD,
    { billed: '40.00', recorded: 3, skipped: 0 },
  ],
  [
    'thousands',
    adReport('Enabled,Rug,"1,200",0.50'),
    BY_AD,
    { billed: '620.00', recorded: 3, skipped: 0 },
  ],
  [
    'no clicks',
    adReport('Paused,Rug, --, --\nPaused,Mat,,\nPaused,Pot,0, --'),
    BY_AD,
    { billed: '20.00', recorded: 2, skipped: 3 },
  ],
  ['days without ids', DAILY, BY_DAY, { billed: '2.10', recorded: 2, skipped: 1 }],
  [
    'no header',
    'w1\t20241103140500123\tautumn\t42\nw2\t20241103140600123\tautumn\t40\n',
    '--no-header --map id=1 --map occurred_at=2 --map price=4 --price-scale 0.01 --time-format yyyyMMddHHmmssSSS --time-zone UTC',
    { billed: '0.82', recorded: 2, skipped: 0 },
  ],
];

describe.each(REPORTS)('a report with %s', (_, text, options, { billed, recorded, skipped }) => {
  it('is billed once, as text, as gzip and as a workbook', async () => {
    const campaign = await setUp();

    expect(await campaign.import(text, options)).toMatchObject({
      status: 0,
      recorded,
      skipped,
      billed: { USD: billed },
    });
    // Any field that was read differently would make an id_conflict.
    for (const content of [text, gzipSync(text), asWorkbook(text)]) {
      expect(await campaign.import(content, options)).toMatchObject({
        status: 0,
        recorded: 0,
        duplicate: recorded,
        skipped,
      });
    }
  });
});

it('reads standard input, and says what it skipped', async () => {
  const campaign = await setUp();
  const { child, exited } = spawnCli(['import', 'events', '-', ...campaign.args(BY_DAY)], app.env);
  child.stdin.end(gzipSync(`${DAILY}Total,,5,$0.42\n`));

  const { status, stdout } = await exited;

  expect(status).toBe(0);
  expect(stdout).toContain('Billed 2.10 USD');
  expect(stdout).toContain('Skipped 1 summary row, on line 5.\nSkipped 1 row with no events.');
  expect(await campaign.event('2024-11-03|autumn')).toMatchObject({ billed: '0.90' });
});

it.each([
  [
    'a price in another currency',
    'id,price\ne1,€0.42',
    'price "€0.42" is in EUR, but the campaign is in USD',
  ],
  ['a value in another currency', 'id,value\ne1,5 GBP', 'is in GBP, but the campaign is in USD'],
  ['a column of currencies', 'id,price,Currency code\ne1,0.42,EUR', 'the row is in EUR'],
  ['a placeholder as the price of events', 'id,price,quantity\ne1, --,3', 'price "--" is no price'],
  [
    'a workbook’s euros',
    workbook({
      Log: [
        ['id', 'price'],
        ['e1', { v: 0.42, format: '0.00\\ "€"' }],
      ],
    }),
    'is in EUR, but the campaign is in USD',
  ],
  [
    'a percentage',
    workbook({
      Log: [
        ['id', 'price'],
        ['e1', { v: 0.42, format: 9 }],
      ],
    }),
    '"42%" must be a number',
  ],
])('refuses %s', async (_, content, detail) => {
  const campaign = await setUp();

  expect(await campaign.import(content)).toMatchObject({
    status: 1,
    recorded: 0,
    rejected_rows: [{ line: 2, detail: expect.stringContaining(detail) }],
  });
});

it('checks the currency in a column’s name', async () => {
  const campaign = await setUp();
  const withUnit = (unit: string) =>
    campaign.import(`id,CPC(${unit})\ne1,0.42\n`, `--map price=CPC(${unit})`);

  expect(await withUnit('EUR')).toMatchObject({ recorded: 0, rejected: 1 });
  expect(await withUnit('USD')).toMatchObject({ billed: { USD: '0.42' } });
});

it('bills nothing while two rows give one id, for the second would pass as a duplicate', async () => {
  const campaign = await setUp();
  const text =
    'Date,Campaign,Group,Clicks,CPC\n2024-11-01,autumn,Tea,3,1\n2024-11-01,autumn,Rugs,3,1\n';

  await expect(campaign.import(text, BY_DAY)).rejects.toThrow('Nothing was imported. Line 3');
  expect(await campaign.import(text, BY_DAY.replace('+Campaign', '+Group'))).toMatchObject({
    recorded: 2,
    billed: { USD: '6.00' },
  });
});

it('does not date a report today while its dates are only a part of the id', async () => {
  const { args } = await setUp();
  const options = args('--map id=Date+Campaign --map quantity=Clicks --map price=CPC');

  await expect(runInProcess(app, ['import', 'events', save(DAILY), ...options])).rejects.toThrow(
    '--map occurred_at=COLUMN',
  );
});

it('reads a workbook’s date, time and formula, whatever --time-format says of their looks', async () => {
  const campaign = await setUp();
  const row = [
    1001,
    { v: 45599, format: 14 },
    { v: 0.625, format: 20 },
    { f: '0.1+0.2', v: 0.1 + 0.2 },
  ];
  const bytes = workbook({ Notes: [['Made today']], Log: [['id', 'Day', 'Time', 'price'], row] });

  await campaign.import(
    bytes,
    '--map occurred_at=Day+Time --time-zone Europe/Berlin --time-format d/M/yyyy',
  );

  expect(await campaign.event('1001')).toMatchObject({
    occurred_at: expect.stringContaining('2024-11-03T14:00:00'),
    billed: '0.30',
  });
});

it('translates words, and reads months by name', async () => {
  const campaign = await setUp();
  const text = 'id,occurred_at,price\ne1,"Nov 3, 2024",free\ne2,4 November 2024 14:05,0.5\n';

  expect(await campaign.import(text, '--value price:Free=0 --time-zone UTC')).toMatchObject({
    recorded: 2,
    billed: { USD: '0.50' },
  });
  expect((await campaign.event('e2')).occurred_at).toContain('2024-11-04T14:05:00');
});
