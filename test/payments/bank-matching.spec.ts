import { BillingPort } from '@adtill/billing';
import { trailOf } from '@test/activity';
import { camt, csv, useBankApp } from '@test/bank';
import { importAsJson, runInProcess, useFolder } from '@test/importing';

const { app, open, invoiced, upload } = useBankApp();
const { save } = useFolder();

const reasonsOf = ({ lines }) => lines.map(({ status, reason }) => reason ?? status);

it('books a credit that names an invoice or a payment reference', async () => {
  const { books, id, number } = await invoiced();
  const seller = await open();
  const file = camt([
    { amount: '120.00', text: `Rechnung ${number.toLowerCase().replace('-', ' ')}`, payer: 'Acme' },
    { amount: '50', text: seller.reference.replace(/.{4}/g, '$& '), date: '2026-12-07' },
    { amount: '-900', text: 'Rent' },
    { amount: '0' },
    { amount: '1', text: seller.reference, status: 'PDNG' },
    { amount: '2', text: seller.reference, date: '2026-12-14' },
  ]);
  let answer;
  const trail = await trailOf(app, async () => {
    answer = await app.api.post('/bank-statements?name=december.xml', file, {
      'content-type': 'text/xml',
    });
  });
  expect(answer).toMatchObject({
    status: 201,
    body: { format: 'camt.053', booked: 2, unmatched: 0, debits: 2, pending: 2, waiting: 0 },
  });
  const [payment] = await books.list('payments');
  expect(answer.body.lines).toMatchObject([
    { status: 'booked', counterparty: 'Acme', parts: [{ payment_id: payment.id, invoice_id: id }] },
    { status: 'booked', parts: [{ advertiser_id: seller.id, invoice_id: null }] },
  ]);
  expect(await books.invoice(id)).toMatchObject({ status: 'paid' });
  expect(await seller.list('payments')).toMatchObject([
    { amount: '50.00', received_on: '2026-12-07', channel: 'bank', method: 'Bank transfer' },
  ]);
  expect(trail[0]).toMatchObject({ action: 'bank_statement.imported', after: { booked: 2 } });
  expect(trail.filter(({ action }) => action === 'payment.received')).toHaveLength(2);
  expect((await app.api.ok('GET', '/bank-statements')).data).toMatchObject([
    { name: 'december.xml', first_day: '2026-12-07', last_day: '2026-12-08' },
  ]);
});

it('books a part of an invoice, too much, and an invoice beside its own reference', async () => {
  const { books, id, number } = await invoiced();
  await upload(csv([{ amount: '20', text: `${number} ${books.reference}` }]));
  expect(await books.invoice(id)).toMatchObject({ amount_due: '100.00' });
  await upload(csv([{ amount: '130', text: number }]));
  expect(await books.account()).toMatchObject({ balance: '30.00' });
});

it('settles a reissued invoice by its old number, also on a locked day', async () => {
  const { books, id, number } = await invoiced();
  const replacement = (await books.reissue(id)).body;
  await app.api.ok('PUT', '/books', { locked_through: '2026-10-31' });
  await upload(csv([{ amount: '120', text: number, date: '2026-10-30' }]));
  expect(await books.invoice(replacement.id)).toMatchObject({ status: 'paid' });
});

it('puts each doubt on the list with its reason, and books none', async () => {
  const [a, b] = [await invoiced(), await invoiced()];
  const result = await upload(
    camt([
      { amount: '11', text: 'Thank you' },
      { amount: '240', text: `${a.number} ${b.number}` },
      { amount: '13', text: `${a.number} ${b.books.reference}` },
      { amount: '14', text: a.number, currency: 'USD' },
      { amount: '15', text: `Invoice ${a.number.slice(4)}` },
      { amount: '16', text: a.number, isReversal: true },
      { amount: '17', batch: [{ amount: '1', text: a.number }, { amount: '2' }] },
    ]),
  );
  expect(reasonsOf(result)).toEqual([
    ...['no_match', 'several_matches', 'several_matches', 'other_currency', 'unsure_match'],
    ...['reversal', 'batch'],
  ]);
  expect(result.lines[1].suggestions).toMatchObject([
    { invoice_id: a.id, invoice_number: a.number, amount: '120.00' },
    { advertiser_id: b.books.id },
  ]);
  const list = async (query) =>
    (await app.api.ok('GET', `/bank-lines?statement_id=${result.id}&${query}`)).data;
  expect(await list('status=unmatched')).toEqual(result.lines);
  expect(await list('reason=batch')).toMatchObject([{ amount: '17.00' }]);
  expect(await list('search=THANK')).toMatchObject([{ amount: '11.00' }]);
  expect([await a.books.paid(), await b.books.paid()]).toEqual([[], []]);
});

it('books no payout of card or netting money, whatever it names', async () => {
  const [card, netted] = [await invoiced(), await open()];
  await app.api.pay(card.books.id, '120', { invoice_id: card.id, reference: 'pi_1' });
  await app.api.pay(netted.id, '33', { channel: 'netting', reference: 'run-2026-49' });
  // Only Stripe can make a card payment, so billing's answer is made to show one.
  const billing = app.nest.get(BillingPort);
  const list = billing.listPayments.bind(billing);
  jest
    .spyOn(billing, 'listPayments')
    .mockImplementationOnce(async (filter) =>
      (await list(filter)).map((p) => (p.reference === 'pi_1' ? { ...p, channel: 'card' } : p)),
    );
  const result = await upload(
    csv([
      { amount: '77', text: netted.reference, payer: 'Stripe Payments Europe Ltd' },
      { amount: '117.95', text: card.number },
      { amount: '33', text: netted.reference },
      { amount: '950', text: `RUN 2026 49 ${netted.reference}` },
      { amount: '120', text: card.books.reference },
    ]),
  );
  expect(reasonsOf(result)).toEqual(['payout', 'payout', 'payout', 'payout', 'booked']);
  expect(result.lines[2].suggestions).toMatchObject([{ advertiser_id: netted.id }]);
});

it('holds a credit back that the same statement returns, and passes over other debits', async () => {
  const books = await open();
  const text = books.reference;
  const result = await upload(csv(['40', '-40', '-41'].map((amount) => ({ amount, text }))));
  expect([reasonsOf(result), result.debits]).toEqual([['reversal', 'reversal'], 1]);
  expect(await books.paid()).toEqual([]);
});

it('lists a debit that sends a credit back, however late and whatever its text', async () => {
  const books = await open();
  const text = books.reference;
  const { lines } = await upload(
    csv([
      { amount: '42', text, payer: 'Ada Example' },
      { amount: '43', text, date: '2026-09-01' },
    ]),
  );
  const date = '2026-12-09';
  const result = await upload(
    csv([
      { amount: '-42', text: 'Recall', payer: 'ADA EXAMPLE', date },
      { amount: '-43', text: `Return ${text}`, date },
      { amount: '44', text: 'Ads', payer: 'Bo Example', date },
      { amount: '-44', text: 'Recall', payer: 'Bo Example', date },
      { amount: '-42', text: 'Rent', payer: 'Landlord', date },
    ]),
  );
  expect(reasonsOf(result)).toEqual(['reversal', 'reversal', 'no_match', 'reversal']);
  expect(result.lines[0].suggestions).toMatchObject([{ payment_id: lines[0].parts[0].payment_id }]);
});

it('doubts another amount for a paid invoice, which may be a stranger’s mistyped number', async () => {
  const { books, number } = await invoiced();
  await upload(csv([{ amount: '120', text: number, date: '2026-12-02' }]));
  const result = await upload(
    csv([
      { amount: '45', text: number },
      { amount: '46', text: `${number} ${books.reference}` },
      { amount: '120', text: number, date: '2026-12-09' },
    ]),
  );
  expect(reasonsOf(result)).toEqual(['unsure_match', 'booked', 'booked']);
});

describe('the command', () => {
  const MAP = ['date=Buchungstag', 'amount=Betrag', 'text=Verwendungszweck'];
  const OPTIONS = [...MAP.flatMap((m) => ['--map', m]), '--set', 'currency=EUR'];
  const german = (text: string) =>
    `Konto;DE02\r\n\r\nBuchungstag;Verwendungszweck;Betrag\r\n08.12.26;Für ${text};1.250,00\r\n09.12.26;Danke;3,21\r\n`;

  it('keeps nothing in a dry run, and then books what that showed', async () => {
    const books = await open();
    const args = ['bank', save(german(books.reference)), ...OPTIONS];
    const counts = { status: 0, booked: 1, unmatched: 1 };
    expect(await importAsJson(app, [...args, '--dry-run'])).toMatchObject({ ...counts, id: null });
    expect(await books.paid()).toEqual([]);
    const { stdout, stderr } = await runInProcess(app, ['import', ...args]);
    expect(stderr).toContain('date from "Buchungstag"');
    expect(stdout).toContain('2026-12-09 3.21 EUR "Danke": It names no invoice');
    expect(stdout).toContain('Booked 1, already typed in 0, unmatched 1.');
    expect(await books.paid()).toEqual(['1250.00']);
  });

  it('has its options as parameters of the route, which advises in their names', async () => {
    const books = await open();
    const file = Buffer.from(german(books.reference).replace('Danke', 'Merci'), 'latin1');
    expect((await app.api.post('/bank-statements', file)).body.detail).toContain('map=date=COLUMN');
    const query = `${MAP.map((m) => `map=${m}`).join('&')}&set=currency=EUR&dry_run=true`;
    expect((await upload(file, query)).rejected_rows).toEqual([
      { line: 4, detail: expect.stringContaining('encoding=windows-1252') },
    ]);
    expect(await upload(file, `${query}&encoding=windows-1252`)).toMatchObject({ booked: 1 });
  });

  it('fails for a row that it cannot read, and books it once when it is mended', async () => {
    const books = await open();
    const file = (amount) =>
      save(csv([amount, '5'].map((a) => ({ amount: a, text: books.reference }))));
    expect(await importAsJson(app, ['bank', file('six')])).toMatchObject({
      status: 1,
      rejected: 1,
    });
    expect(await importAsJson(app, ['bank', file('6')])).toMatchObject({
      status: 0,
      duplicates: 1,
    });
    expect(await books.paid()).toEqual(['5.00', '6.00']);
  });
});

it('takes a file of up to 16 MB, and only as the body itself', async () => {
  const padded = (bytes) => camt([{ amount: '-1' }]).padEnd(bytes);
  const MAX = 16 * 1024 * 1024;
  expect(await upload(padded(MAX))).toMatchObject({ debits: 1 });
  await expect(runInProcess(app, ['import', 'bank', save(padded(MAX + 1))])).rejects.toThrow(
    'is larger than 16 MB',
  );
  const form = { 'content-type': 'multipart/form-data; boundary=x' };
  expect((await app.api.post('/bank-statements', '--x--', form)).status).toBe(415);
  expect((await app.api.post('/bank-statements')).body.detail).toContain('statement is empty');
});
