import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { collect } from '@test/activity';
import { useApp } from '@test/app';
import { importAsJson, useFolder } from '@test/importing';
import { workbook } from '@test/workbook';

const app = useApp();
const { save } = useFolder();

beforeAll(() => collect(app));

const upload = (kind: string, file: string | Buffer, query = '', headers = {}) =>
  app.api.post(`/imports/${kind}?${query}`, file, headers);
const advertisers = (...ids: string[]) =>
  ['external_id,name,country,currency', ...ids.map((id) => `${id},Shop,DE,EUR`), ''].join('\n');
const exists = async (id: string) =>
  (await app.api.ok('GET', `/advertisers?external_id=${id}`)).data.length === 1;

/** The entries of imports that `act` leaves in the audit trail. */
async function entriesOf(act: () => Promise<unknown>) {
  const list = async () => {
    await collect(app);
    return (await app.api.ok('GET', '/activity?action=import.run&limit=200')).data;
  };
  const before = await list();
  await act();
  return (await list()).slice(before.length);
}

it('lists a file’s columns with samples, and what each field would be read from', async () => {
  const file =
    'Customer list\n\nCustomer No;Name;ZIP;VAT %;Notes\nk-1;Tools;53111;19;\nk-2;Bikes;50667;19;Late payer\n';
  const { body } = await app.api.post('/imports/advertisers/columns', file);
  expect(body.columns).toEqual([
    { name: 'Customer No', samples: ['k-1', 'k-2'] },
    { name: 'Name', samples: ['Tools', 'Bikes'] },
    { name: 'ZIP', samples: ['53111', '50667'] },
    { name: 'VAT %', samples: ['19'] },
    { name: 'Notes', samples: ['Late payer'] },
  ]);
  expect(body.fields.filter(({ column, suggestion }) => column ?? suggestion)).toMatchObject([
    { name: 'external_id', required: true, suggestion: 'Customer No' },
    { name: 'name', column: 'Name', suggestion: null },
    { name: 'postal_code', suggestion: 'ZIP' },
    { name: 'tax_rate', suggestion: 'VAT %' },
  ]);
});

it('asks for the encoding before it shows columns that it cannot read', async () => {
  const file = Buffer.from('id;name\n1;Müller\n', 'latin1');
  expect((await upload('advertisers/columns', file)).body.detail).toContain(
    'encoding=windows-1252',
  );
  const { body } = await upload('advertisers/columns', file, 'encoding=windows-1252');
  expect(body.columns[1].samples).toEqual(['Müller']);
});

it('takes all four kinds, as text, gzip or a workbook’s sheet, with the command’s options', async () => {
  const id = randomUUID();
  const book = workbook({
    Notes: [['Nothing', 'here']],
    Customers: [
      ['No', 'Company', 'Land'],
      [id, 'Tools', 'Deutschland'],
    ],
  });
  expect(
    (await app.api.post('/imports/advertisers/columns?sheet=Customers', book)).body,
  ).toMatchObject({ sheets: ['Notes', 'Customers'], sheet: 'Customers' });
  const answers = [
    await upload(
      'advertisers',
      book,
      'sheet=Customers&map=external_id=No&map=name=Company&map=country=Land&set=currency=EUR',
    ),
    await upload(
      'campaigns',
      gzipSync(
        `external_id,advertiser_external_id,name,pricing_model,rate,budget_total,status\n${id},${id},Sale,cpc,0.4,50,Zzz\n`,
      ),
      'value=status:Zzz=paused',
    ),
    await upload(
      'items',
      `${id}\tmug\tMug\thttps://shop.example/mug\n`,
      'no_header=true&map=advertiser_external_id=1&map=item=2&map=name=3&map=landing_url=4',
    ),
    await upload('opening', `advertiser_external_id;balance\n${id};1.500\n`, 'decimal_mark=comma'),
  ];
  for (const answer of answers)
    expect(answer).toMatchObject({ status: 200, body: { created: 1, rejected_rows: [] } });
  expect(answers[3]!.body.prepaid).toEqual({ EUR: '1500.00' });
});

it('answers as the command does, with advice in the names of its parameters', async () => {
  const file = `external_id,name,country,currency,credit_limit\n${randomUUID()},A,DE,EUR,5\n${randomUUID()},B,DE,EUR,1.500\n`;
  const { status, rejected_rows, ...printed } = await importAsJson(app, [
    'advertisers',
    save(file),
    '--dry-run',
  ]);
  expect(status).toBe(1);
  expect((await upload('advertisers', file, 'dry_run=true')).body).toMatchObject({
    ...printed,
    rejected_rows: [
      { ...rejected_rows[0], detail: expect.stringContaining('with decimal_mark=comma') },
    ],
    remedies: [expect.stringContaining('Mend')],
  });
});

it('imports once for a key, however often it is sent, and gives each the first answer', async () => {
  const file = advertisers(randomUUID(), randomUUID());
  const key = { 'idempotency-key': randomUUID() };
  const send = () => upload('advertisers', file, 'name=shops.csv', key);
  const entries = await entriesOf(async () => {
    await upload('advertisers', file, 'dry_run=true', key);
    for (const { body } of [...(await Promise.all([send(), send()])), await send()])
      expect(body).toMatchObject({ created: 2, rejected: 0 });
  });
  expect(entries).toMatchObject([
    {
      subject_name: 'advertisers from shops.csv',
      actor: expect.stringMatching(/^key:/),
      after: { kind: 'advertisers', file: 'shops.csv', complete: true, created: 2 },
    },
  ]);
  expect((await upload('advertisers', advertisers('other'), 'name=shops.csv', key)).status).toBe(
    422,
  );
});

it('leaves one entry for each command, also one that changes nothing, and none for a dry run', async () => {
  const campaign = await app.api.createCampaign(
    (await app.api.createAdvertiser({ funds: '10' })).id,
  );
  const [shops, log] = [
    save(advertisers(randomUUID())),
    save(`id,campaign_id,kind\ne-1,${campaign.id},click\ne-2,${randomUUID()},click\n`),
  ];
  const entries = await entriesOf(async () => {
    for (const args of [
      ['advertisers', shops],
      ['events', log],
    ]) {
      await importAsJson(app, [...args, '--dry-run']);
      await importAsJson(app, args);
    }
    await importAsJson(app, ['advertisers', shops]);
  });
  expect(entries.map(({ after }) => after)).toMatchObject([
    { kind: 'advertisers', created: 1 },
    { kind: 'events', recorded: 1, rejected: 1, billed: { EUR: '1.00' } },
    { kind: 'advertisers', created: 0, unchanged: 1 },
  ]);
});

it('refuses a file whole if it is too long, breaks off or cannot be matched', async () => {
  const id = randomUUID();
  const many = Array.from({ length: 2_000 }, (_, n) => `${id}-${n}`);
  const entries = await entriesOf(async () => {
    for (const [file, cause] of [
      [advertisers(id, ...many), 'more than 2,000 rows'],
      [
        `${advertisers(id, ...many.slice(0, 1_500))}name,external_id,country,currency\n`,
        'is a header that differs',
      ],
      [gzipSync(advertisers(id)).subarray(0, -6), 'damaged or cut off'],
      [gzipSync(advertisers(id) + '\n'.repeat(70_000_000)), 'unpacks to more than'],
      ['id,name\n1,Shop\n', 'map=external_id=COLUMN'],
      [`external_id${',x'.repeat(1_000)}\n`, 'more than 1000 columns'],
      ['', 'is empty'],
    ] as const)
      expect(await upload('advertisers', file)).toMatchObject({
        status: 400,
        body: { detail: expect.stringContaining(cause) },
      });
  });
  expect([entries, await exists(id)]).toEqual([[], false]);
  expect((await upload('events', advertisers(id))).body.detail).toContain('kind must be one of');
});
