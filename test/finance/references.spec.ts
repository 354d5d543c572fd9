import { trailOf } from '@test/activity';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, clock, open } = useFinanceApp();

type Books = Awaited<ReturnType<typeof open>>;

const pay = (books: Books, amount: string, fields = {}) =>
  books.post('payments', { amount, reference: 'wire', ...fields });
const statusesOf = (answers: { status: number }[]) => answers.map(({ status }) => status).sort();
const balanceOf = async (books: Books) => (await books.account()).balance;

async function payAndVoid(books: Books, amount: string, fields = {}): Promise<string> {
  const { status, body } = await pay(books, amount, fields);
  expect(status).toBe(201);
  expect((await books.void(body.id)).status).toBe(200);
  return body.id;
}

async function openWithTwoInvoices() {
  const books = await open({ account: { credit_limit: '500' } });
  await books.click({ quantity: 100, occurred_at: '2026-10-10T12:00:00Z' });
  await books.click({ quantity: 100, ...NOVEMBER });
  const [october, november] = (await books.close('2026-11')).invoices.map(({ id }: any) => id);
  return { books, october, november };
}

describe('a voided payment', () => {
  it('is entered again under its reference, in the ledger, the statement and the trail', async () => {
    const books = await open();
    const voided = await payAndVoid(books, '1000');
    expect((await pay(books, '100')).body).toMatchObject({
      status: 409,
      code: 'reference_conflict',
      detail: `This reference was already used for 1000.00 EUR. That payment was voided. To enter it again, add "replaces": "${voided}"`,
    });

    const trail = await trailOf(app, () => pay(books, '100', { replaces: voided }));
    const [first, second] = await books.list('payments');
    expect(first).toMatchObject({ id: voided, voided_on: '2026-12-10', replaced_by: second.id });
    expect(second).toMatchObject({ voided_on: null, replaces: voided, replaced_by: null });
    expect(trail.find(({ action }) => action === 'payment.received')).toMatchObject({
      subject_id: second.id,
      after: { amount: '100.00', replaces: voided, balance_after: '100.00' },
    });
    const rows = [
      { kind: 'payment', reference: 'wire', amount: '1000.00' },
      { kind: 'void', reference: 'wire', amount: '-1000.00' },
      { kind: 'payment', reference: 'wire', amount: '100.00' },
    ];
    expect(await books.list('ledger')).toMatchObject(rows);
    expect((await app.api.ok('GET', `${books.path}/statement`)).data).toMatchObject([
      { balance: '0.00' },
      ...rows,
      { balance: '100.00' },
    ]);
  });

  it('is not booked again by a retry, before or after it is replaced', async () => {
    const books = await open();
    const voided = await payAndVoid(books, '1000');
    const repeat = { status: 200, body: { id: voided, voided_on: '2026-12-10' } };
    expect(await pay(books, '1000')).toMatchObject(repeat);
    expect(await balanceOf(books)).toBe('0.00');
    expect((await pay(books, '1000', { replaces: voided })).status).toBe(201);
    expect(await pay(books, '1000')).toMatchObject(repeat);
    expect(await balanceOf(books)).toBe('1000.00');
  });

  it('has one replacement, however often that is sent and even once it is voided', async () => {
    const books = await open();
    const replaces = await payAndVoid(books, '1000');
    const answers = await Promise.all([1, 2, 3, 4].map(() => pay(books, '100', { replaces })));
    expect(statusesOf(answers)).toEqual([200, 200, 200, 201]);
    const { id } = answers[0].body;
    expect(await pay(books, '100')).toMatchObject({ status: 200, body: { id } });
    expect(await balanceOf(books)).toBe('100.00');

    await books.void(id);
    expect(await pay(books, '100', { replaces })).toMatchObject({
      status: 200,
      body: { id, voided_on: '2026-12-10' },
    });
    expect((await pay(books, '10', { replaces })).body).toMatchObject({
      code: 'already_replaced',
      detail: expect.stringContaining(id),
    });
    expect(await balanceOf(books)).toBe('0.00');
  });

  it('is replaced by only one of several different payments that race', async () => {
    const books = await open();
    const replaces = await payAndVoid(books, '1000');
    const answers = await Promise.all([
      pay(books, '100', { replaces }),
      pay(books, '101', { replaces }),
      pay(books, '100', { replaces, reference: 'other' }),
    ]);
    expect(statusesOf(answers)).toEqual([201, 409, 409]);
    expect(await balanceOf(books)).toBe(answers.find(({ status }) => status === 201)!.body.amount);
  });

  it('can be followed by a replacement that is voided and replaced in turn', async () => {
    const books = await open();
    const first = await payAndVoid(books, '1000');
    const second = (await pay(books, '10', { replaces: first })).body.id;
    const trail = await trailOf(app, () =>
      app.api.ok('POST', `${books.path}/payments/${second}/void`, { reason: 'Mistyped' }),
    );
    expect(trail.find(({ action }) => action === 'payment.voided')).toMatchObject({
      subject_id: second,
      after: { amount: '10.00' },
    });
    expect((await pay(books, '100')).body.detail).toContain(`"replaces": "${second}"`);
    const third = await payAndVoid(books, '100', { replaces: second, reference: 'wrie' });
    expect((await pay(books, '100')).body.detail).toContain('under the reference "wrie"');
    expect((await pay(books, '100', { replaces: third })).status).toBe(201);

    const { data } = await app.api.ok('GET', `${books.path}/payments?reference=wire`);
    expect(data).toMatchObject([
      { amount: '1000.00', void_reason: 'Chargeback', replaced_by: second },
      { amount: '10.00', void_reason: 'Mistyped', replaced_by: third },
      { amount: '100.00', void_reason: null, replaces: third },
    ]);
    expect((await books.void(first)).body).toMatchObject({ id: first, replaced_by: second });
    expect(await balanceOf(books)).toBe('100.00');
  });

  it('can be moved to the invoice that it was meant for', async () => {
    const { books, october, november } = await openWithTwoInvoices();
    const replaces = await payAndVoid(books, '100', { invoice_id: october });
    await pay(books, '100', { invoice_id: november, replaces });
    expect(await books.invoices()).toMatchObject([{ status: 'open' }, { status: 'paid' }]);
  });

  it('is all that `replaces` may name, and frees no other payment’s reference', async () => {
    const [books, other] = [await open(), await open()];
    const standing = (await pay(books, '5')).body.id;
    const voided = await payAndVoid(books, '7', { reference: 'voided' });
    await payAndVoid(books, '8', { reference: 'unrelated' });
    const grant = (await books.post('promo-credits', { amount: '1' })).body.id;
    for (const replaces of [await payAndVoid(other, '5'), grant, 'nonsense'])
      expect((await pay(books, '5', { replaces })).body).toMatchObject({
        status: 400,
        errors: [{ pointer: '/replaces' }],
      });
    expect((await pay(books, '5', { replaces: standing })).body.code).toBe('not_voided');
    for (const reference of ['wire', 'unrelated'])
      expect((await pay(books, '5', { replaces: voided, reference })).body.code).toBe(
        'reference_conflict',
      );
    expect(await balanceOf(books)).toBe('5.00');
  });
});

describe('a known reference', () => {
  it('cannot pay two invoices', async () => {
    const { books, october, november } = await openWithTwoInvoices();
    expect((await pay(books, '100', { invoice_id: october })).status).toBe(201);
    for (const invoice_id of [november, null])
      expect((await pay(books, '100', { invoice_id })).body).toMatchObject({
        status: 409,
        code: 'reference_conflict',
        detail: expect.stringMatching(/100\.00 EUR, with another invoice\. .* void it/),
      });
    expect((await pay(books, '100', { invoice_id: october })).status).toBe(200);
    expect(await balanceOf(books)).toBe('-100.00');
  });

  const fee = { description: 'Newsletter' };
  it.each([
    ['payments', 'date', {}, { received_on: '2026-12-01' }],
    ['payments', 'method', { method: 'Card' }, { method: 'Cash' }],
    ['refunds', 'reason', { reason: 'Overpaid' }, { reason: 'Leaving' }],
    ['promo-credits', 'reason', {}, { reason: 'Outage' }],
    ['promo-credits', 'expiry', { expires_on: '2027-06-01' }, { expires_on: '2027-07-01' }],
    ['promo-credits', 'expiry', { expires_on: '2027-06-01' }, { expires_on: null }],
    ['fees', 'description', fee, { description: 'Podcast' }],
    ['fees', 'choice of invoice', fee, { invoice_now: true }],
    ['fees', 'choice of invoice', { ...fee, invoice_now: true }, { invoice_now: false }],
  ])('of %s takes a retry next month, but not another %s', async (what, name, fields, change) => {
    const books = await open({ funds: '100' });
    const body = { amount: '10', reference: 'once', ...fields };
    const first = await books.post(what, body);
    expect(first.status).toBe(201);
    clock.set('2027-01-02T12:00:00Z');
    expect(await books.post(what, body)).toMatchObject({ status: 200, body: first.body });
    expect((await books.post(what, { ...body, ...change })).body).toMatchObject({
      code: 'reference_conflict',
      detail: expect.stringContaining(`with another ${name}.`),
    });
    expect(await books.list('ledger')).toHaveLength(2);
  });

  it('may be repeated without the date and method that it had', async () => {
    const books = await open();
    const { body } = await pay(books, '10', { received_on: '2026-12-01', method: 'Card' });
    expect(await pay(books, '10.00')).toMatchObject({ status: 200, body });
  });

  it('cannot charge a fee to two campaigns', async () => {
    const books = await open({ funds: '100' });
    const charge = (campaign_id: string | null) =>
      books.post('fees', { ...fee, amount: '10', reference: 'deal', campaign_id });
    const campaigns = [books.campaignId, books.campaignId, await books.addCampaign(), null];
    const statuses = [];
    for (const id of campaigns) statuses.push((await charge(id)).status);
    expect(statuses).toEqual([201, 200, 409, 409]);
  });

  it('of a credit note or a reversal takes a retry, but no other content', async () => {
    const { books, october, november } = await openWithTwoInvoices();
    await books.click({ id: 'a' });
    await books.click({ id: 'b' });
    const credit = (id: string, reason: string) =>
      app.api.post(`/invoices/${id}/credit-notes`, { amount: '5', reference: 'once', reason });
    const reverse = (id: string, reason: string) =>
      books.reverse({ event_ids: [id], reference: 'once', reason });
    for (const [send, one, another] of [
      [credit, october, november],
      [reverse, 'a', 'b'],
    ]) {
      const first = await send(one, 'Bots');
      expect(first.status).toBe(201);
      clock.advance(86_400_000);
      expect(await send(one, 'Bots')).toMatchObject({ status: 200, body: { id: first.body.id } });
      expect((await send(one, 'Late start')).body.code).toBe('reference_conflict');
      expect((await send(another, 'Bots')).body.code).toBe('reference_conflict');
    }
    expect(await balanceOf(books)).toBe('-196.00');
  });
});

it('takes a retry of a void on the next day, but refuses another reason', async () => {
  const books = await open();
  const id = await payAndVoid(books, '10');
  clock.set('2026-12-11T12:00:00Z');
  expect(await books.void(id)).toMatchObject({ status: 200, body: { voided_on: '2026-12-10' } });
  const other = await app.api.post(`${books.path}/payments/${id}/void`, { reason: 'Mistyped' });
  expect(other.body).toMatchObject({ status: 409, code: 'already_voided' });
  expect(await balanceOf(books)).toBe('0.00');
});

it.each([
  ['a replacement', `reference_use = 2 AND kind = 'payment'`, 'replaces = NULL'],
  ['a replacement', `reference_use = 2 AND kind = 'payment'`, 'replaces = id'],
  ['a replacement', `reference_use = 2 AND kind = 'payment'`, 'reference_use = 3'],
  ['a void', `kind = 'void'`, 'reference_use = 2'],
  ['a void', `kind = 'void'`, 'invoice_id = id'],
])('has verify notice when %s (%s) gets %s', async (_, which, change) => {
  const books = await open();
  await pay(books, '100', { replaces: await payAndVoid(books, '1000') });
  const [sound] = await app.sql(
    `SELECT * FROM billing.movements WHERE advertiser_id = $1 AND ${which}`,
    [books.id],
  );
  const set = (values: string) =>
    app.sql(`SET LOCAL session_replication_role = replica;
      UPDATE billing.movements SET ${values} WHERE id = '${sound.id}'`);
  await set(change);
  const differences = await app.verify();
  const replaces = sound.replaces && `'${sound.replaces}'`;
  await set(`invoice_id = NULL, replaces = ${replaces}, reference_use = ${sound.reference_use}`);
  expect(differences).toContainEqual(
    expect.objectContaining({ check: expect.stringMatching(/^(each void|only a voided)/) }),
  );
});
