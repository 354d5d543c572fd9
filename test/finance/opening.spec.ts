import { BillingPort } from '@adtill/billing';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';
import { oldNumber, withOpening } from '@test/opening';

const { app, open, invoiced } = useFinanceApp();

const moveIn = (fields = {}) => withOpening(app.api, open, fields);
const onCredit = (fields = {}) =>
  moveIn({ account: { credit_limit: '1000', tax_rate: '20' }, ...fields });
const report = async (name: string, query = '') =>
  (await app.api.ok('GET', `/reports/${name}?${query}`)).data;
const ledgerOf = async (currency: string, query = '') =>
  Object.fromEntries(
    (await report('trial-balance', query))
      .filter((row) => row.currency === currency && Number(row.closing) !== 0)
      .map(({ account, closing }) => [account, closing]),
  );
const ageingOf = async (id: string, query = '') =>
  (await report('receivables', query)).find((row) => row.advertiser_id === id);
const refusalOf = ({ rejected_rows }) =>
  rejected_rows.map(({ reason, detail }) => `${reason}: ${detail}`);

it('books against the opening account, and leaves sales, tax and the reconciliation alone', async () => {
  const names = ['sales', 'tax'];
  const before = await Promise.all(names.map((name) => report(name)));
  const [debtor, prepaid] = [await moveIn({ currency: 'CHF' }), await moveIn({ currency: 'CHF' })];
  expect(
    await debtor.load([debtor.invoiceRow(oldNumber(), '119'), prepaid.balanceRow('50')]),
  ).toMatchObject({
    created: 2,
    prepaid: { CHF: '50.00' },
    due: { CHF: '119.00' },
  });
  expect(await ledgerOf('CHF')).toEqual({ receivable: '69.00', opening: '-69.00' });
  expect(await Promise.all(names.map((name) => report(name)))).toEqual(before);
  expect((await report('reconciliation')).find(({ currency }) => currency === 'CHF')).toMatchObject(
    {
      net_sales: '0.00',
      uninvoiced_at_end: '0.00',
      income: '0.00',
    },
  );
  expect(await debtor.account()).toMatchObject({
    balance: '-119.00',
    owed: '119.00',
    available: '0.00',
  });
});

it('lets a prepaid balance be spent, pay the month’s invoice and be refunded', async () => {
  const books = await moveIn({ account: { tax_rate: '20' } });
  const item = await books.prepay('120');
  expect(await books.account()).toMatchObject({ balance: '120.00', available: '100.00' });
  await books.click({ quantity: 50, ...NOVEMBER });
  const [{ id }] = (await books.close('2026-11')).invoices;
  expect(await books.invoice(id)).toMatchObject({
    opening: false,
    total: '60.00',
    status: 'paid',
    payments: [{ payment_id: item.id, reference: 'Opening balance', amount: '60.00' }],
  });
  expect((await books.post('refunds', { amount: '60' })).status).toBe(201);
  expect(await books.list('payments')).toEqual([]);
});

it('ages invoices by their own dates, and shows them in open items and the statement', async () => {
  const books = await onCredit();
  const recent = await books.owe('30', { issued: '2026-11-20', due: '2026-12-20' });
  const old = await books.owe('70', { issued: '2026-07-01', due: '2026-07-31' });
  expect(await books.invoice(old.invoice_id)).toMatchObject({
    number: old.number,
    opening: true,
    status: 'overdue',
    issued_on: '2026-07-01',
    total: '70.00',
    tax: '0.00',
  });
  expect(await app.api.ok('GET', `${books.path}/open-items`)).toMatchObject({
    total_due: '100.00',
    total_overdue: '70.00',
    data: [
      { number: old.number, days_overdue: 132 },
      { number: recent.number, days_overdue: 0 },
    ],
  });
  expect((await app.api.get(`${books.path}/open-items?format=pdf`)).status).toBe(200);
  expect(await ageingOf(books.id)).toMatchObject({ not_due: '30.00', total: '100.00' });
  expect(await ageingOf(books.id, 'to=2026-08-31')).toMatchObject({ total: '70.00' });
  const { data } = await app.api.ok('GET', `${books.path}/statement`);
  expect(data.slice(1, -1)).toMatchObject([
    { date: '2026-07-01', kind: 'opening_invoice', reference: old.number, balance: '-70.00' },
    { date: '2026-11-20', balance: '-100.00' },
  ]);
});

it('takes payments by hand and by netting, the oldest invoice first', async () => {
  const books = await onCredit();
  await books.click({ quantity: 10, ...NOVEMBER });
  await books.close('2026-11');
  const later = await books.owe('30', { issued: '2026-10-01', due: '2026-10-31' });
  await books.owe('70');
  const due = async () => (await books.invoices()).map(({ amount_due }) => amount_due);

  await app.api.pay(books.id, '60');
  expect(await due()).toEqual(['12.00', '30.00', '10.00']);
  await app.api.pay(books.id, '30', { invoice_id: later.invoice_id });
  expect(await due()).toEqual(['12.00', '0.00', '10.00']);
  const { owed } = await books.account();
  await app.api.ok('POST', '/payments/batch', {
    payments: [{ advertiser_id: books.id, amount: owed, reference: 'payout-1' }],
    reject_overpayments: true,
  });
  expect([owed, ...(await due())]).toEqual(['22.00', '0.00', '0.00', '0.00']);
});

it('can be written off and recovered, but not reissued, credited or printed', async () => {
  const books = await onCredit();
  const { invoice_id: id } = await books.owe('70');
  for (const answer of [
    await books.reissue(id),
    await books.discount(id, '10'),
    await app.api.get(`/invoices/${id}/pdf`),
    await app.api.get(`/invoices/${id}/ubl`),
    await app.api.get(`/invoices/${id}/ubl?profile=peppol`),
  ])
    expect(answer).toMatchObject({ status: 409, body: { code: 'opening_invoice' } });
  expect((await books.writeOff(id)).status).toBe(201);
  expect(await books.invoice(id)).toMatchObject({ status: 'uncollectible', written_off: '70.00' });
  await app.api.pay(books.id, '70', { invoice_id: id });
  expect(await books.invoice(id)).toMatchObject({ status: 'paid' });
  expect(await books.account()).toMatchObject({ balance: '0.00' });
});

describe('numbers', () => {
  const serialOf = ({ number }) => Number(number.slice('INV-'.length));

  it('go on as before, passing over one that an opening invoice has', async () => {
    const serial = serialOf(await invoiced());
    const books = await onCredit();
    await books.owe('1', { number: 'INV-9000' });
    await books.owe('2', { number: `inv-${serial + 2}` });
    await books.voidItem(await books.owe('3', { number: `INV-${serial + 3}` }));
    expect([await invoiced(), await invoiced()].map(serialOf)).toEqual([serial + 1, serial + 3]);
    const matches = await app.nest.get(BillingPort).matchWords([`INV-${serial + 3}`]);
    expect(
      matches.filter(
        ({ advertiserId, invoice }) => advertiserId === books.id && invoice?.total === '3.00',
      ),
    ).toEqual([]);
  });

  it('are refused where Adtill has issued them, or another advertiser has them', async () => {
    const [books, other] = [await onCredit(), await onCredit({ name: 'Other' })];
    const [own, taken] = [await invoiced(), await other.owe('5')];
    const rows = [own.number.toLowerCase(), taken.number].map((number) =>
      books.invoiceRow(number, '5'),
    );
    expect(refusalOf(await books.load(rows))).toEqual([
      `number_in_use: ${own.number} was issued by Adtill to Acme`,
      `number_in_use: ${taken.number} was imported for Other`,
    ]);
  });

  it('are never shared by an import and a close that run at once', async () => {
    const serial = serialOf(await invoiced());
    const [books, closing] = [await onCredit(), await onCredit()];
    await closing.click(NOVEMBER);
    const [loaded, closed] = await Promise.all([
      books.load([books.invoiceRow(`INV-${serial + 1}`, '5')]),
      closing.close('2026-11'),
    ]);
    expect(serialOf(closed.invoices[0])).toBe(serial + 1 + loaded.created);
  });
});

describe('a second import', () => {
  it('changes nothing, even after a payment, and refuses a row that differs', async () => {
    const books = await onCredit();
    const number = oldNumber();
    const rows = [books.balanceRow('20'), books.invoiceRow(number, '70')];
    expect(await books.load(rows, 'dry_run=true')).toMatchObject({ created: 2 });
    expect(await books.items()).toEqual([]);
    await books.load(rows);
    await app.api.pay(books.id, '10');
    expect(await books.load(rows)).toMatchObject({
      created: 0,
      unchanged: 2,
      due: { EUR: '70.00' },
    });
    for (const [row, detail] of [
      [
        books.balanceRow('200'),
        'this advertiser’s balance was imported with 20.00 EUR, not 200.00 EUR',
      ],
      [
        books.balanceRow('0'),
        'this advertiser’s balance was imported with 20.00 EUR, not 0.00 EUR',
      ],
      [
        books.invoiceRow(number.toLowerCase(), '7'),
        `invoice ${number} was imported with 70.00 EUR, not 7.00 EUR`,
      ],
      [
        books.invoiceRow(number, '70', '2026-09-01', '2026-10-02'),
        `invoice ${number} was imported with due_on 2026-10-01, not 2026-10-02`,
      ],
    ])
      expect(refusalOf(await books.load([row!]))).toEqual([`opening_conflict: ${detail}`]);
    expect(await books.account()).toMatchObject({ balance: '-40.00' });
  });

  it('knows a number whose zeros a spreadsheet has dropped, or whose space has changed', async () => {
    const books = await onCredit();
    const rows = (...numbers: string[]) => numbers.map((number) => books.invoiceRow(number, '70'));
    expect(await books.load(rows('000871', 'R 872'))).toMatchObject({ created: 2 });
    expect(await books.load(rows('871', 'R\u00a0872'))).toMatchObject({ created: 0, unchanged: 2 });
  });

  it('brings back a voided item only if it is asked to', async () => {
    const books = await onCredit();
    await books.voidItem(await books.prepay('20'));
    expect(await books.load([books.balanceRow('20')])).toMatchObject({
      created: 0,
      voided: 1,
      prepaid: {},
    });
    expect(await books.load([books.balanceRow('20')], 'restore_voided=true')).toMatchObject({
      created: 1,
    });
    expect(await books.load([books.balanceRow('20')], 'restore_voided=true')).toMatchObject({
      unchanged: 1,
    });
    expect(await books.account()).toMatchObject({ balance: '20.00' });
  });
});

describe('a mistake', () => {
  it('in a balance is voided once, even if it is spent, and the right one imported', async () => {
    const books = await moveIn();
    const item = await books.prepay('500');
    await books.click({ quantity: 80, ...NOVEMBER });
    await books.close('2026-11');
    const voided = { status: 200, body: { voided_on: '2026-12-10', void_reason: 'Mistyped' } };
    expect([await books.voidItem(item), await books.voidItem(item)]).toMatchObject([
      voided,
      voided,
    ]);
    expect((await books.voidItem(item, 'Other')).body.code).toBe('already_voided');
    expect(await books.invoices()).toMatchObject([{ amount_due: '80.00' }]);
    await books.prepay('50');
    expect(await books.invoices()).toMatchObject([{ amount_due: '30.00' }]);
    expect(await books.load([books.balanceRow('500')])).toMatchObject({ voided: 1, rejected: 0 });
  });

  it('in an invoice is voided, and its payments follow the correction', async () => {
    const books = await onCredit();
    const older = await books.owe('40', { issued: '2026-05-01' });
    const wrong = await books.owe('700');
    await app.api.pay(books.id, '25', { invoice_id: wrong.invoice_id });
    await books.voidItem(wrong);
    const right = await books.owe('70', { number: wrong.number, issued: '2026-04-01' });
    expect(await books.invoices()).toMatchObject([
      { id: older.invoice_id, amount_due: '40.00' },
      { id: wrong.invoice_id, status: 'cancelled', replaced_by: right.invoice_id },
      { id: right.invoice_id, amount_due: '45.00', replaces: wrong.invoice_id },
    ]);
    expect(await ageingOf(books.id, 'to=2026-10-31')).toMatchObject({ total: '110.00' });
  });

  it('waits for its write-off to be voided, and is not another advertiser’s to void', async () => {
    const [books, other] = [await onCredit(), await onCredit()];
    const item = await books.owe('70');
    const { body: writeOff } = await books.writeOff(item.invoice_id, { amount: '10' });
    expect((await books.voidItem(item)).body.code).toBe('written_off');
    expect((await other.voidItem(item)).status).toBe(404);
    await app.api.ok('POST', `/invoices/${item.invoice_id}/write-offs/${writeOff.id}/void`, {
      reason: 'Typo',
    });
    expect((await books.voidItem(item)).status).toBe(200);
    expect(await books.account()).toMatchObject({ balance: '0.00' });
  });

  it('changes no locked period, when it is made or when it is put right', async () => {
    const books = await onCredit({ currency: 'SEK' });
    const item = await books.owe('70');
    await app.api.ok('PUT', '/books', { locked_through: '2026-10-31' });
    await books.voidItem(item);
    await books.owe('7', { number: item.number });
    expect(await ledgerOf('SEK', 'to=2026-10-31')).toEqual({
      receivable: '70.00',
      opening: '-70.00',
    });
    expect(await ageingOf(books.id, 'to=2026-10-31')).toMatchObject({ total: '70.00' });
    expect(await ageingOf(books.id, 'to=2026-11-01')).toMatchObject({ total: '7.00' });
    expect(await app.verify()).toEqual([]);
    await app.api.ok('PUT', '/books', { locked_through: null });
  });
});

it.each([
  ['$,,RE-1,2026-09-01,,70', 'invalid: due_on is empty or missing'],
  ['$,,,,,70', 'invalid: number is empty or missing'],
  ['$,70,RE-1,2026-09-01,2026-10-01,', 'invalid: has both a balance and an invoice'],
  ['$,,RE-1,2026-09-01,2026-08-01,70', 'invalid: due_on must not be before issued_on'],
  ['$,,RE-1,2027-09-01,2027-10-01,70', 'invalid: issued_on must not be in the future'],
  ['$,,RE-1,01/09/2026,01/10/2026,70', 'invalid: issued_on "01/09/2026" is ambiguous'],
  ['$,,RE-1,2026-09-01,2026-10-01,-70', 'invalid: amount_due "-70" is negative'],
  ['$,(70.00),,,,', 'invalid: balance "(70.00)" is negative'],
  ['$,70.12345,,,,', 'invalid: balance must have at most 2 decimals'],
  ['$,1.500,,,,', 'invalid: balance "1.500" is ambiguous'],
  ['$,£70,,,,', 'EUR'],
  ['nobody,70,,,,', 'unknown_advertiser'],
])('refuses the row %s', async (row, cause) => {
  const books = await moveIn();
  const refused = await books.load([row.replace('$', books.externalId)]);
  expect(refusalOf(refused)).toEqual([expect.stringContaining(cause)]);
  expect(await books.items()).toEqual([]);
});

describe('another system’s export', () => {
  const send = (lines: string[], query = '') =>
    app.api.post(`/imports/opening?${query}`, [...lines, ''].join('\n'));

  it('brings over only what is still to pay, whatever time of day its dates have', async () => {
    const books = await moveIn();
    const row = (cells: string) =>
      `${books.externalId},${oldNumber()},2026-09-01 23:10,2026-10-01 23:10,${cells}`;
    const file = [
      'advertiser_external_id,Number,Invoice Date,Due Date,Amount Due,Amount Remaining,Status',
      row('100.00,0.00,paid'),
      row('200.00,200.00,Void'),
      row('300.00,250.00,open'),
    ];
    expect((await send(file)).body.detail).toContain('"Amount Remaining" may be');
    const { body } = await send(file, 'map=amount_due=Amount Remaining');
    expect(body).toMatchObject({ created: 1, zero: 1, due: { EUR: '250.00' } });
    expect(refusalOf(body)).toEqual([expect.stringContaining('status "void" says that nothing')]);
    expect(await books.invoices()).toMatchObject([{ issued_on: '2026-09-01', total: '250.00' }]);
  });

  it('gives nobody funds if its balances have both signs', async () => {
    const [owing, prepaid] = [await moveIn(), await moveIn()];
    const file = ['id,Balance', `${owing.externalId},80.00`, `${prepaid.externalId},-25.00`];
    const { body } = await send(file, 'map=advertiser_external_id=id');
    expect(body.detail).toContain('The balance on line 3 is negative');
    expect(await owing.items()).toEqual([]);
  });

  it('is not taken for prepaid money if its invoices’ numbers are overlooked', async () => {
    const books = await moveIn();
    const row = `${books.externalId},2026-09-01,,500.00`;
    const { body } = await send(['advertiser_external_id,Invoice Date,Ref,Balance', row]);
    expect(refusalOf(body)).toEqual([expect.stringContaining('both a balance and an invoice')]);
    const dated = await send(['advertiser_external_id,issued_on,number,balance', row]);
    expect(dated.body).toMatchObject({ prepaid: { EUR: '500.00' } });
  });
});

it('passes over zeros and totals, and refuses a second row for the same thing', async () => {
  const [books, other] = [await moveIn(), await moveIn()];
  const number = oldNumber();
  const loaded = await books.load([
    other.balanceRow('0.00'),
    other.invoiceRow(oldNumber(), '0'),
    books.balanceRow('5'),
    books.balanceRow('6'),
    books.invoiceRow(number, '€70.00'),
    other.invoiceRow(number, '8'),
    'Total,11,,,,78',
  ]);
  expect(loaded).toMatchObject({
    created: 2,
    zero: 2,
    rejected_by_reason: { repeated: 2 },
    rejected: 2,
  });
});

it('is found out by verify if an opening invoice or the start of the books is tampered with', async () => {
  const books = await onCredit();
  const { invoice_id } = await books.owe('70');
  const tamper = (total: number, start: string | null) =>
    app.sql(`
      ALTER TABLE billing.invoices DISABLE TRIGGER append_only;
      UPDATE billing.invoices SET total = ${total} WHERE id = '${invoice_id}';
      ALTER TABLE billing.invoices ENABLE TRIGGER append_only;
      UPDATE billing.accounts SET books_start_on = ${start} WHERE advertiser_id = '${books.id}'`);
  await tamper(7, "'2026-01-01'");
  expect((await app.verify()).map(({ check }) => check)).toEqual(
    expect.arrayContaining([
      'each opening invoice equals what was posted for it, and has no tax',
      'each account has the seller’s start of the books',
    ]),
  );
  await tamper(70, null);
});
