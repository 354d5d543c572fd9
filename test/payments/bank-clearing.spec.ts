import { randomUUID } from 'node:crypto';
import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import { PaymentsPort } from '@adtill/payments';
import { trailOf } from '@test/activity';
import { camt, csv, useBankApp } from '@test/bank';
import { SettleBankLinesJob } from '../../libs/payments/src/bank/presentation/settle-bank-lines.job';

const { app, clock, open, invoiced, upload, act } = useBankApp();

afterEach(() => jest.restoreAllMocks());

const unmatched = async (amount: string, fields = {}) =>
  (await upload(camt([{ amount, text: 'Ads', id: randomUUID(), ...fields }]))).lines[0];
const WRONG = { reason: 'Wrong advertiser' };

it('assigns a line to an invoice, once however often it is asked', async () => {
  const { books, id } = await invoiced();
  const line = await unmatched('120');
  const answers = await Promise.all([1, 2, 3].map(() => act(line, 'assign', { invoice_id: id })));
  for (const answer of answers)
    expect(answer).toMatchObject({ status: 200, body: { status: 'booked' } });
  expect(await books.list('payments')).toMatchObject([
    { invoice_id: id, received_on: '2026-12-08' },
  ]);
  expect((await act(line, 'assign', { advertiser_id: books.id })).body.code).toBe(
    'already_assigned',
  );
  expect((await act(line, 'ignore')).body.code).toBe('already_assigned');
});

it('gives a line to one of two advertisers that are asked for at once', async () => {
  const [line, ...rivals] = [await unmatched('9'), await open(), await open()];
  const answers = await Promise.all(
    rivals.map(({ id }) => act(line, 'assign', { advertiser_id: id })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await Promise.all(rivals.map(({ paid }) => paid()))).flat()).toEqual(['9.00']);
});

it('splits a line, also between currencies', async () => {
  const { books, id } = await invoiced();
  const dollars = await open({ currency: 'USD' });
  const parts = [
    { invoice_id: id, amount: '120' },
    { advertiser_id: books.id, amount: '30' },
    { advertiser_id: dollars.id, amount: '50', converted_amount: '54.10' },
  ];
  expect((await act(await unmatched('200'), 'assign', { parts })).body.parts).toMatchObject([
    { amount: '120.00' },
    { amount: '30.00' },
    { amount: '50.00', payment_amount: '54.10', payment_currency: 'USD' },
  ]);
  expect([await books.paid(), await dollars.paid()]).toEqual([['120.00', '30.00'], ['54.10']]);
});

it('refuses an assignment that does not fit, and names the field', async () => {
  const { books, id } = await invoiced();
  const [other, dollars] = [await open({ funds: '1' }), await open({ currency: 'USD' })];
  const advertiser_id = books.id;
  const line = await unmatched('10');
  for (const [pointer, body] of [
    ['/advertiser_id', {}],
    ['/advertiser_id', { advertiser_id: randomUUID() }],
    ['/invoice_id', { advertiser_id: other.id, invoice_id: id }],
    ['/payment_id', { advertiser_id, payment_id: (await other.list('payments'))[0].id }],
    ['/amount', { advertiser_id, amount: '9' }],
    ['/converted_amount', { advertiser_id: dollars.id }],
    ['/converted_amount', { advertiser_id, converted_amount: '1000' }],
    ['/parts', { parts: [{ advertiser_id, amount: '10.01' }] }],
    ['/parts', { advertiser_id, parts: [{ advertiser_id, amount: '10' }] }],
    ['/parts/1/amount', { parts: [{ advertiser_id, amount: '10' }, { advertiser_id }] }],
    ['/parts/0/amount', { parts: [{ advertiser_id, amount: '9.999' }] }],
    ['/parts/0/colour', { parts: [{ colour: 'red' }] }],
  ] as const)
    expect((await act(line, 'assign', body)).body).toMatchObject({
      status: 400,
      errors: [{ pointer }],
    });
  expect(await books.paid()).toEqual([]);
});

it('asks about a payment that was typed in while the line waited', async () => {
  const books = await open();
  const [first, second] = [await unmatched('71'), await unmatched('71')];
  const typed = await app.api.pay(books.id, '71');
  const payer = { advertiser_id: books.id };
  expect((await act(first, 'assign', payer)).body.code).toBe('already_recorded');
  const link = { ...payer, payment_id: typed.id };
  expect((await act(first, 'assign', link)).body.parts).toMatchObject([{ kind: 'recorded' }]);
  expect((await act(second, 'assign', link)).body.code).toBe('payment_taken');
  await act(first, 'reopen', WRONG);
  expect(await books.paid()).toEqual(['71.00']);
  await act(first, 'assign', { ...payer, is_new: true });
  expect(await books.paid()).toEqual(['71.00', '71.00']);
});

it('puts a wrong match and a wrong ignoring right, and leaves a trail', async () => {
  const [wrong, right] = [await open(), await open()];
  const line = await unmatched('72', { text: wrong.reference });
  const trail = await trailOf(app, async () => {
    await act(line, 'reopen', WRONG);
    await act(line, 'reopen', WRONG);
    await act(line, 'ignore', { reason: 'Not ours' });
    await act(line, 'reopen', { reason: 'Ours' });
    await act(line, 'assign', { advertiser_id: right.id });
  });
  expect([await wrong.paid(), await right.paid()]).toEqual([[], ['72.00']]);
  expect(trail.filter(({ action }) => action.startsWith('bank'))).toMatchObject([
    { action: 'bank_line.reopened', before: { status: 'booked' }, after: { note: WRONG.reason } },
    { action: 'bank_line.ignored', after: { status: 'ignored', note: 'Not ours' } },
    { action: 'bank_line.reopened', after: { status: 'unmatched' } },
    { action: 'bank_line.assigned', after: { parts: [`72.00 EUR to advertiser ${right.id}`] } },
  ]);
});

it('reopens a line whose payment finance has voided, and books it anew', async () => {
  const books = await open();
  const line = await unmatched('73', { text: books.reference });
  await books.void(line.parts[0].payment_id);
  expect((await act(line, 'reopen', WRONG)).body).toMatchObject({ status: 'unmatched', parts: [] });
  await act(line, 'assign', { advertiser_id: books.id });
  expect(await books.paid()).toEqual(['73.00']);
});

it('voids the payment that a debit sends back', async () => {
  const { books, id, number } = await invoiced();
  const credit = await unmatched('120', { text: number });
  const [debit] = (
    await upload(csv([{ amount: '-120', text: `Retour ${number}`, date: '2026-12-09' }]))
  ).lines;
  const { payment_id } = credit.parts[0];
  expect(debit).toMatchObject({ reason: 'reversal', suggestions: [{ payment_id }] });
  expect((await act(debit, 'assign', { advertiser_id: books.id })).status).toBe(400);
  await act(debit, 'assign', { advertiser_id: books.id, payment_id });
  expect(await books.invoice(id)).toMatchObject({ amount_due: '120.00' });
});

it('finishes in the background what an outage has left', async () => {
  const books = await open();
  const billing = app.nest.get(BillingPort);
  const book = billing.bookPayments.bind(billing);
  const away = new UnavailableError('service_unavailable', 'Away');
  jest.spyOn(billing, 'bookPayments').mockImplementationOnce(book).mockRejectedValue(away);
  const result = await upload(
    csv(['1', '2', '3'].map((amount) => ({ amount, text: books.reference }))),
  );
  expect(result).toMatchObject({
    waiting: 2,
    lines: [{ status: 'booked' }, { status: 'booking' }, {}],
  });
  expect((await act(result.lines[1], 'reopen', WRONG)).body.code).toBe('still_booking');
  expect(await app.nest.get(PaymentsPort).verify()).toEqual([]);

  jest.restoreAllMocks();
  clock.advance(20_000);
  await Promise.all([1, 2].map(() => app.nest.get(SettleBankLinesJob).run()));
  expect(await books.paid()).toEqual(['1.00', '2.00', '3.00']);
});

it('books no part of a line if billing refuses one', async () => {
  const [books, gone] = [await open(), await app.api.createAdvertiser()];
  const line = await unmatched('74');
  jest
    .spyOn(app.nest.get(BillingPort), 'bookPayments')
    .mockRejectedValueOnce(new UnavailableError('busy', 'Busy'));
  const parts = [books, gone].map(({ id }) => ({ advertiser_id: id, amount: '37' }));
  await act(line, 'assign', { parts });
  await app.api.ok('DELETE', `/advertisers/${gone.id}`);
  clock.advance(20_000);
  await app.nest.get(SettleBankLinesJob).run();
  expect(await app.api.ok('GET', `/bank-lines/${line.id}`)).toMatchObject({
    status: 'unmatched',
    reason: 'refused',
    note: 'There is no such advertiser',
  });
  expect(await books.paid()).toEqual([]);
});

it.each([
  ['amount = 76', 'The parts of a bank line add up to it'],
  ['payment_amount = 76', 'Each part of a booked bank line is a payment'],
  ['payment_id = line_id', 'Each part of a booked bank line is a payment'],
  ['id = line_id', 'A payment from a statement has its bank line'],
])('verify notices a part with %s', async (change, check) => {
  const { id } = await unmatched('75', { text: (await open()).reference });
  const table = 'payments.bank_line_parts';
  const [row] = await app.sql(`SELECT * FROM ${table} WHERE line_id = $1`, [id]);
  await app.sql(`UPDATE ${table} SET ${change} WHERE line_id = $1`, [id]);
  const differences = await app.nest.get(PaymentsPort).verify();
  const [column] = change.split(' ');
  await app.sql(`UPDATE ${table} SET ${column} = $2 WHERE line_id = $1`, [id, row[column]]);
  expect(differences).toMatchObject([{ check }]);
});
