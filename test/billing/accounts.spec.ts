import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';

const app = useApp({ clock: new FakeClock('2026-11-10T12:00:00Z') });

afterEach(() => expectBooksToAgree(app));

const open = async (fields = {}): Promise<string> => (await app.api.createAdvertiser(fields)).id;
const pay = (id: string, body: object) => app.api.post(`/advertisers/${id}/payments`, body);
const change = (id: string, body: object, headers = {}) =>
  app.api.patch(`/advertisers/${id}/account`, body, headers);
const ledger = (id: string, query = '') => app.api.ok('GET', `/advertisers/${id}/ledger${query}`);
const spend = async (id: string, quantity: number) =>
  (await app.api.send(click((await app.api.createCampaign(id)).id, { quantity })))[0].billed;

describe('payments', () => {
  it('posts once a payment that is sent ten times at once', async () => {
    const id = await open();
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => pay(id, { amount: '50', reference: 'wire' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(9).fill(200), 201]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect((await pay(id, { amount: '51', reference: 'wire' })).status).toBe(409);
    expect((await ledger(id)).data).toMatchObject([{ amount: '50.00', balance_after: '50.00' }]);
    expect((await pay(await open(), { amount: '51', reference: 'wire' })).status).toBe(201);
  });

  it.each([
    { amount: '0' },
    { amount: '-1' },
    { amount: '1.001' },
    { reference: ' ' },
    { received_on: '2026-11-12' },
  ])('refuses %j', async (fields) => {
    const { status, body } = await pay(await open(), { amount: '1', reference: 'wire', ...fields });
    expect([status, body.errors[0].pointer]).toEqual([
      400,
      expect.stringContaining(Object.keys(fields)[0]!),
    ]);
  });
});

describe('credit and tax', () => {
  it('refuses a corrected tax rate that the funds cannot cover, until they can', async () => {
    const id = await open({ funds: '100' });
    await change(id, { tax_category: 'standard' });
    await spend(id, 100);
    expect((await change(id, { tax_rate: '20' })).status).toBe(409);
    await app.api.pay(id, '20');
    expect((await change(id, { tax_rate: '20' })).body).toMatchObject({
      balance: '20.00',
      available: '0.00',
    });
  });

  it('bills into the credit limit, less tax, and stops when it is withdrawn', async () => {
    const id = await open();
    await change(id, { credit_limit: '120', tax_rate: '20' });
    expect(await spend(id, 150)).toBe('100.00');
    expect((await change(id, { credit_limit: null })).body).toMatchObject({
      balance: '-100.00',
      available: '0.00',
    });
    expect(await spend(id, 1)).toBe('0.00');
  });
});

describe('changing an account', () => {
  it('keeps what is absent, clears what is null and merges the address', async () => {
    const id = await open();
    const address = { street: 'Ring 1', city: 'Bonn', postal_code: '53111' };
    await change(id, { legal_name: 'Acme GmbH', tax_rate: 19, address });
    expect((await change(id, { legal_name: null, address: { city: 'Köln' } })).body).toMatchObject({
      legal_name: 'Acme',
      tax_rate: '19',
      tax_category: 'standard',
      address: { ...address, city: 'Köln' },
    });
  });

  it('honours If-Match, which money does not disturb', async () => {
    const id = await open();
    const match = {
      'if-match': (await app.api.get(`/advertisers/${id}/account`)).headers.get('etag'),
    };
    await app.api.pay(id, '1');
    expect((await change(id, { credit_limit: 1 }, match)).status).toBe(200);
    expect((await change(id, { credit_limit: 2 }, match)).status).toBe(412);
  });

  it.each([
    ['credit_limit', { credit_limit: '0.001' }],
    ['tax_rate', { tax_rate: '101' }],
    ['tax_id', { tax_category: 'reverse_charge' }],
    ['tax_rate', { tax_category: 'reverse_charge', tax_id: 'DE1', tax_rate: '19' }],
    ['address/street', { address: { city: 'Bonn', postal_code: '53111' } }],
    ['billing_email', { billing_email: 'nobody' }],
    ['balance', { balance: '5' }],
  ])('names %s in %j, and changes nothing', async (field, body) => {
    const id = await open();
    const before = await app.api.account(id);
    const answer = await change(id, { credit_limit: '7', ...body });
    expect([answer.status, answer.body.errors[0].pointer]).toEqual([
      400,
      expect.stringContaining(field),
    ]);
    expect(await app.api.account(id)).toEqual(before);
  });
});

describe('the ledger', () => {
  it('posts once for each campaign and month, and pages in order', async () => {
    const id = await open({ funds: '10' });
    const campaign = await app.api.createCampaign(id, { starts_on: '2026-10-01' });
    await app.api.send(
      ...['10-30', '11-01', '10-31'].map((day) =>
        click(campaign.id, { occurred_at: `2026-${day}T12:00:00Z` }),
      ),
    );
    const first = await ledger(id, '?limit=2');
    const last = await ledger(id, `?limit=2&cursor=${first.next_cursor}`);
    expect([...first.data, ...last.data]).toMatchObject([
      { number: 1, kind: 'payment', amount: '10.00', balance_after: '10.00' },
      { number: 2, kind: 'charge', date: '2026-10-31', amount: '-2.00', balance_after: '8.00' },
      { number: 3, kind: 'charge', date: '2026-11-01', amount: '-1.00', balance_after: '7.00' },
    ]);
    expect(last.next_cursor).toBeNull();
  });

  it.each(['postings', 'events', 'terms'])('lets nobody rewrite %s', async (table) => {
    const name = `billing.${table}`;
    for (const statement of [
      `UPDATE ${name} SET campaign_id = campaign_id`,
      `DELETE FROM ${name}`,
      `TRUNCATE ${name}`,
    ])
      await expect(app.sql(statement)).rejects.toThrow('append-only');
  });

  it.each([
    ['a charge with other revenue', null, '-2', null],
    ['a charge with no revenue', null, '0', null],
    ['a charge with a third entry', null, null, '-1'],
    ['a fee that leaves its revenue out', 'fee', null, null],
  ])('stores no posting that does not balance: %s', async (_, kind, revenue, bank) => {
    const insert = app.pool.query(
      `INSERT INTO billing.postings (advertiser_id, number, posted_at, counts_on, packed_reference, packed_actor,
         balance_after, receivable, other_kind, revenue, bank)
       VALUES (gen_random_uuid(), 1, now(), now(), '', '', 0, 1, $1, $2, $3)`,
      [kind, revenue, bank],
    );
    await expect(insert).rejects.toThrow('postings_balance');
  });
});
