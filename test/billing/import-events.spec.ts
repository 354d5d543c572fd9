import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { useApp } from '@test/app';
import { runCli, spawnCli } from '@test/cli';
import { importAsJson, runInProcess, useFolder } from '@test/importing';

const app = useApp();
const { folder, save } = useFolder();

/** A campaign at 1.00 a click, whose advertiser has funds unless told otherwise. */
async function setUp(campaignFields = {}, advertiserFields = {}) {
  const advertiser = await app.api.createAdvertiser({ funds: '1000000', ...advertiserFields });
  const { id } = await app.api.createCampaign(advertiser.id, {
    starts_on: '2024-01-01',
    ...campaignFields,
  });
  const command = (path: string, args: string[]) => [
    ...['import', 'events', path, '--set', `campaign_id=${id}`],
    ...args,
  ];
  const run = (path: string, ...args: string[]) => runInProcess(app, command(path, args));
  return {
    id,
    advertiserId: advertiser.id,
    run,
    spawn: (path: string, ...args: string[]) => runCli(command(path, args), app.env),
    start: (path: string) => spawnCli(command(path, ['--json']), app.env),
    json: async (path: string, ...args: string[]) => {
      const { status, stdout } = await run(path, '--json', ...args);
      return { status, ...JSON.parse(stdout) };
    },
    spend: async () => (await app.api.campaign(id)).spend_total,
    event: (eventId: string) =>
      app.api.ok('GET', `/advertisers/${advertiser.id}/events/${encodeURIComponent(eventId)}`),
  };
}

const clicks = (count: number) =>
  'id,kind,occurred_at\n' +
  Array.from({ length: count }, (_, n) => `e${n},click,2024-11-03T14:05:00Z\n`).join('');

describe('a file as people save it', () => {
  const clean = `id,kind,occurred_at,price,quantity,placement
é1,click,2024-11-03T14:05:00Z,0.5,1200,"home, €"
e2,click,2024-11-23T09:00:00Z,0.125,1,side
`;
  const european = `Klicks im November

 ID ;Kind;Occurred at;Price;Quantity;Placement;Notes
é1;Click ;2024-11-03 15:05:00;0,50;1 200;home, €;
;;;;;;
e2;CLICK;2024-11-23 10:00:00;0,125;1;side;late
`;
  const berlin = ['--time-zone', 'Europe/Berlin'];

  it.each<[string, string | Buffer, string[]]>([
    ['a byte-order mark, CRLF and a quoted comma', `\uFEFF${clean.replaceAll('\n', '\r\n')}`, []],
    ['a title, semicolons, decimal commas and local times', european, berlin],
    ['UTF-16 with tabs', Buffer.from(`\uFEFF${european.replaceAll(';', '\t')}`, 'utf16le'), berlin],
    [
      'Windows-1252',
      Buffer.from(clean.replace('€', '\x80'), 'latin1'),
      ['--encoding', 'windows-1252'],
    ],
    [
      'JSON Lines with other names, cents and Unix times',
      '{"key":"é1","ts":1730642700,"cents":50,"quantity":1200,"placement":"home, €"}\n' +
        '{"key":"e2","ts":1732352400,"cents":12.5,"placement":"side"}\n',
      '--map id=key --map occurred_at=ts --map price=cents --set kind=click --time-format unix --price-scale 0.01'.split(
        ' ',
      ),
    ],
  ])('gives the events of the clean file: %s', async (_, content, args) => {
    const campaign = await setUp();

    expect(await campaign.json(save(content), ...args)).toMatchObject({
      status: 0,
      recorded: 2,
      billed: { EUR: '600.125' },
    });
    // Any field that was read differently would make an id_conflict.
    expect(await campaign.json(save(clean))).toMatchObject({
      status: 0,
      duplicate: 2,
      billed: { EUR: '0.00' },
    });
    expect(await campaign.event('é1')).toMatchObject({ placement: 'home, €', billed: '600.00' });
  });
});

describe('refused rows', () => {
  it('are listed with line, cause and option, and stop no other row', async () => {
    const campaign = await setUp();
    const rejects = join(folder, 'rejects.jsonl');
    const lines = [
      'id,kind,occurred_at,price',
      'a,click,03/04/2024,1',
      'b,click,2024-11-03 14:05:00,1',
      '',
      'c,click,2024-11-03T14:05:00Z,"1,234"',
      'ok,click,2024-11-03T14:05:00Z,0.25',
      'd,klick,2024-11-03T14:05:00Z,1',
      '1.23E+15,click,2024-11-03T14:05:00Z,1',
      'é,click,2024-11-03T14:05:00Z,1',
      'e,click,,1',
      'ok,click,2024-11-03T14:05:00Z,0.75',
      'f,click,2024-11',
    ];
    const path = save(Buffer.from(lines.join('\n'), 'latin1'));

    const { status, stdout } = await campaign.spawn(path, '--rejects', rejects);

    expect(status).toBe(1);
    for (const expected of [
      /line 2: .*"03\/04\/2024".*--time-format/,
      /line 3: .*--time-zone/,
      /line 5: .*"1,234".*--decimal-mark/,
      /line 7: kind must be one of/,
      /line 8: .*rounded/,
      /line 9: .*--encoding/,
      /line 10: occurred_at is empty/,
      /id_conflict.*\n.*line 11: /,
      /line 12: .*cut off/,
      /Recorded 1, duplicate 0, rejected 9\nBilled 0.25 EUR/,
    ]) {
      expect(stdout).toMatch(expected);
    }
    const listed = readFileSync(rejects, 'utf8').trim().split('\n');
    expect(listed.map((row) => JSON.parse(row).line)).toEqual([2, 3, 5, 7, 8, 9, 10, 11, 12]);
    expect(await campaign.spend()).toBe('0.25');
  });

  it('are billed in full once the advertiser has paid', async () => {
    const campaign = await setUp({}, { funds: undefined });
    const path = save(clicks(150));

    const first = await campaign.json(path);
    expect(first).toMatchObject({ status: 1, rejected_by_reason: { out_of_funds: 150 } });
    expect(first.rejected_rows).toHaveLength(100);

    await app.api.pay(campaign.advertiserId, '150');
    expect(await campaign.json(path)).toMatchObject({
      status: 0,
      recorded: 150,
      billed: { EUR: '150.00' },
      absorbed: { EUR: '0.00' },
    });
  });

  it('are recorded for good with --absorb', async () => {
    const campaign = await setUp({}, { funds: '2.50' });
    const path = save(`${clicks(4)}early,click,2023-12-31T12:00:00Z\n`);

    expect(await campaign.json(path)).toMatchObject({
      recorded: 2,
      rejected_by_reason: { out_of_funds: 2, not_started: 1 },
    });
    expect(await campaign.json(path, '--absorb')).toMatchObject({
      status: 0,
      recorded: 3,
      billed: { EUR: '0.50' },
      absorbed_by_reason: { EUR: { out_of_funds: '1.50', not_started: '1.00' } },
    });
  });
});

describe('a mistake that would touch every row', () => {
  it.each([
    ['id,kind,prise', [], 1, '--map price=COLUMN'],
    ['id,kind,Zeitpunkt', [], 1, '--map occurred_at=COLUMN'],
    ['id,kind,item', ['--price-scale', '0.01'], 2, '--price-scale needs prices'],
    ['id,kind,item', ['--map', 'cost=item'], 2, 'the fields are id, campaign_id'],
    ['id,kind,item', ['--set', 'price=1,234'], 2, '--decimal-mark'],
    ['id,kind,item', ['--encoding', 'ansi'], 2, 'windows-1252'],
    ['id,kind,item', ['--rejects', save('')], 2, 'already exists'],
  ])('bills nothing: %s, case %#', async (header, args, status, advice) => {
    const campaign = await setUp();

    expect(await campaign.spawn(save(`${header}\ne1,click,5\n`), ...args)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(advice),
    });
    expect(await campaign.spend()).toBe('0.00');
  });
});

it('says which defaults it takes and which columns it ignores', async () => {
  const campaign = await setUp();
  const path = save('id,kind,occurred_at,price,country\ne1,click,2024-11-03T14:05:00Z,,DE\n');

  const { stdout, stderr } = await campaign.run(path);

  expect(stderr).toContain('quantity by default (1)\nIgnored columns: "country"');
  expect(stdout).toContain("1 row had no price, and took the campaign's rate");
});

it('keeps currencies apart', async () => {
  const [euros, yen] = [await setUp(), await setUp({ rate: '150' }, { currency: 'JPY' })];
  const path = save(`id,campaign_id,kind\ne1,${euros.id},click\ne1,${yen.id},click\n`);

  expect((await importAsJson(app, ['events', path])).billed).toEqual({ EUR: '1.00', JPY: '150' });
});

it('foretells the result in a dry run, across batches, and keeps nothing', async () => {
  const campaign = await setUp({ budget_total: '3000' });
  const path = save(`${clicks(4500)}e0,click,2024-11-03T14:05:00Z\n`);

  const previewed = await campaign.json(path, '--dry-run');

  expect(previewed).toMatchObject({
    recorded: 4500,
    duplicate: 1,
    billed: { EUR: '3000.00' },
    absorbed_by_reason: { EUR: { budget_total_exceeded: '1500.00' } },
  });
  expect(await campaign.spend()).toBe('0.00');
  expect(await campaign.json(path)).toEqual({ ...previewed, dry_run: false });
  expect([(await campaign.event('e2999')).billed, (await campaign.event('e3000')).billed]).toEqual([
    '1.00',
    '0.00',
  ]);
});

describe('an interrupted import', () => {
  const ROWS = 20_000;

  async function interrupt(...signals: NodeJS.Signals[]) {
    const campaign = await setUp({ budget_total: '1000000' });
    const path = save(clicks(ROWS));
    const { child, exited } = campaign.start(path);
    while (child.exitCode === null && (await campaign.spend()) === '0.00') await setTimeout(5);
    for (const signal of signals) {
      child.kill(signal);
      await setTimeout(10);
    }
    return { campaign, path, ...(await exited) };
  }

  it('reports what it billed before Ctrl-C, which npm delivers twice', async () => {
    const { campaign, status, stdout, stderr } = await interrupt('SIGINT', 'SIGINT');

    expect(status).toBe(1);
    expect(stderr).toContain('Run the same command again');
    expect(JSON.parse(stdout)).toMatchObject({
      complete: false,
      billed: { EUR: await campaign.spend() },
    });
  });

  it('bills nothing twice when it is run again after a kill', async () => {
    const { campaign, path } = await interrupt('SIGKILL');

    const { recorded, duplicate } = await campaign.json(path);

    expect(Math.min(recorded, duplicate)).toBeGreaterThan(0);
    expect(recorded + duplicate).toBe(ROWS);
    expect(await campaign.spend()).toBe(`${ROWS}.00`);
    expect(await app.verify()).toEqual([]);
  });
});
