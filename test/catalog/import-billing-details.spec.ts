import { randomUUID } from 'node:crypto';
import { useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { SELLER } from '@test/finance';
import { importAsJson, runInProcess, useFolder } from '@test/importing';
import { asWorkbook } from '@test/workbook';

const app = useApp();
const { save } = useFolder();

beforeAll(() => app.api.ok('PUT', '/seller', { ...SELLER, tax_rate: '19' }));
afterEach(() => expectBooksToAgree(app));

const NEW = { name: 'Example Tools', country: 'DE', currency: 'EUR' };
const WHOLE = {
  ...NEW,
  legal_name: 'Example Tools GmbH',
  street: 'Musterweg 1',
  city: 'Bonn',
  postal_code: '53111',
  tax_id: 'DE999999999',
  tax_rate: '7',
  payment_terms_days: '14',
  credit_limit: '1000',
};

/** One advertiser, and files with one row for it. */
function customer() {
  const external_id = randomUUID();
  const text = (cells: object) =>
    [
      Object.keys({ external_id, ...cells }),
      Object.values({ external_id, ...cells }).map((cell) => `"${cell}"`),
      [],
    ]
      .map((row) => row.join(','))
      .join('\n');
  const find = async () =>
    (await app.api.ok('GET', `/advertisers?external_id=${external_id}`)).data[0];
  return {
    text,
    find,
    load: (cells: object, ...options: string[]) =>
      importAsJson(app, ['advertisers', save(text(cells)), ...options]),
    account: async () => app.api.account((await find()).id),
  };
}

it.each([
  ['CSV', (text: string) => text],
  ['a workbook', asWorkbook],
])(
  'takes address, tax, terms and credit from %s, and changes nothing the second time',
  async (_, write) => {
    const { text, account, find } = customer();
    const load = (...options: string[]) =>
      importAsJson(app, ['advertisers', save(write(text(WHOLE))), ...options]);
    expect(await load('--dry-run')).toMatchObject({ created: 1 });
    expect(await find()).toBeUndefined();
    expect(await load()).toMatchObject({ created: 1, ignored_columns: [] });
    const first = await account();
    expect(first).toMatchObject({
      legal_name: 'Example Tools GmbH',
      address: { street: 'Musterweg 1', city: 'Bonn', postal_code: '53111' },
      tax_id: 'DE999999999',
      tax_rate: '7',
      payment_terms_days: 14,
      credit_limit: '1000.00',
      missing_details: [],
    });
    expect(await load()).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
    expect(await account()).toEqual(first);
  },
);

it('keeps what finance entered where a cell is empty, and counts a change of details as an update', async () => {
  const { load, account, find } = customer();
  await load(WHOLE);
  await app.api.ok('PATCH', `/advertisers/${(await find()).id}/account`, {
    billing_email: 'ap@tools.example',
    credit_limit: '5000',
  });
  const empty = Object.fromEntries(Object.keys(WHOLE).map((field) => [field, '']));
  expect(await load({ ...empty, billing_email: '--' })).toMatchObject({ unchanged: 1 });
  expect(await load({ ...empty, street: 'Ringstraße 2' })).toMatchObject({ updated: 1 });
  expect(await account()).toMatchObject({
    address: { street: 'Ringstraße 2', city: 'Bonn' },
    billing_email: 'ap@tools.example',
    credit_limit: '5000.00',
    tax_rate: '7',
  });
});

it('undoes no later change when a file comes again, and takes only the cells that are new', async () => {
  const { load, account, find } = customer();
  await load(WHOLE);
  const changes = { credit_limit: '0.00', tax_rate: '21', tax_rate_from: '2027-01' };
  await app.api.ok('PATCH', `/advertisers/${(await find()).id}/account`, {
    ...changes,
    address: { street: 'Domplatz 1', city: 'Köln', postal_code: '50667' },
  });
  const changed = await account();
  expect(await load(WHOLE)).toMatchObject({ updated: 0, unchanged: 1 });
  expect(await account()).toEqual(changed);

  const mended = { ...WHOLE, payment_terms_days: '10', street: 'Ringstraße 2' };
  expect(await load(mended, '--dry-run')).toMatchObject({ updated: 1 });
  expect(await load(mended)).toMatchObject({ updated: 1 });
  expect(await account()).toMatchObject({
    ...changes,
    payment_terms_days: 10,
    address: { street: 'Ringstraße 2', city: 'Bonn', postal_code: '53111' },
  });
});

it.each([
  [{ tax_rate: '19 %' }, { tax_rate: '19' }],
  [{ legal_name: 'Mu\u0308ller\u00a0KG' }, { legal_name: 'Müller KG' }],
  [{ tax_rate: '7,7' }, { tax_rate: '7.7' }],
  [{ tax_rate: '0.5%' }, { tax_rate: '0.5' }],
  [{ payment_terms_days: 'Net 45' }, { payment_terms_days: 45 }],
  [{ payment_terms_days: '14 Tage' }, { payment_terms_days: 14 }],
  [{ payment_terms_days: 'Due on receipt' }, { payment_terms_days: 0 }],
  [{ credit_limit: '1.234,50 €' }, { credit_limit: '1234.50' }],
  [
    { tax_category: 'Exempt', tax_exemption_reason: 'Charity' },
    { tax_category: 'exempt', tax_rate: '0' },
  ],
  [
    { country: 'FR', tax_id: 'FR12345678901', tax_category: 'Reverse charge' },
    { tax_category: 'reverse_charge' },
  ],
  [
    { endpoint_scheme: '0204', endpoint_id: '991-12345-67' },
    { endpoint: { scheme: '0204', id: '991-12345-67' } },
  ],
  [{ billing_email: 'ap@tools.example' }, { tax_rate: '19', payment_terms_days: 30 }],
])('reads %j', async (cells, expected) => {
  const { load, account } = customer();
  expect(await load({ ...NEW, ...cells })).toMatchObject({ created: 1, rejected_rows: [] });
  expect(await account()).toMatchObject(expected);
});

it.each([
  [{ tax_rate: '0.19' }, 'tax_rate "0.19" may be a fraction'],
  [{ tax_rate: '190' }, 'tax_rate must be at most 100'],
  [{ tax_category: 'zero' }, 'tax_category must be one of'],
  [{ tax_category: 'reverse_charge' }, 'tax_id is required'],
  [{ payment_terms_days: '2/10 net 30' }, 'must be a number of days'],
  [{ credit_limit: '1.000' }, 'is ambiguous'],
  [{ credit_limit: '£1000' }, 'but the advertiser is in EUR'],
  [{ street: 'Musterweg 1' }, 'city is required; postal_code is required'],
  [{ street: 'Am Zwinger 1', city: 'Dresden', postal_code: '1067' }, 'leading zero'],
  [{ endpoint_scheme: '0204' }, 'endpoint_id must not be empty'],
])('refuses the whole row for %j, whether it is new or known', async (cells, cause) => {
  const { load, find } = customer();
  const refused = {
    status: 1,
    rejected_rows: [{ line: 2, detail: expect.stringContaining(cause) }],
  };
  expect(await load({ ...NEW, ...cells })).toMatchObject(refused);
  expect(await find()).toBeUndefined();
  await load(NEW);
  expect(await load({ ...NEW, name: 'Renamed', ...cells })).toMatchObject(refused);
  expect(await find()).toMatchObject({ name: NEW.name });
});

it('does not start while a column may hold the tax rate', async () => {
  const { text } = customer();
  const args = ['import', 'advertisers', save(text({ ...NEW, 'VAT %': '7' }))];
  await expect(runInProcess(app, args)).rejects.toThrow('--map tax_rate=COLUMN');
});
