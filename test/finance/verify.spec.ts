import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { ADDRESS, SELLER } from '@test/finance';
import { updateSums } from '@test/sums';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const app = useApp({ clock });

const NEW_ID = 'gen_random_uuid()';

/** For each table: what gives a copied row a key of its own, and changes that must be noticed. */
const TABLES = {
  'catalog.campaigns': {
    copy: `id = ${NEW_ID}`,
    changes: [
      'rate = 9',
      'budget_total = 9',
      'budget_daily = NULL',
      `status = 'paused'`,
      `pricing_model = 'cpm'`,
      'starts_on = starts_on - 1',
      `external_id = 'other'`,
      `suspension_reason = 'Spam', suspended_at = now()`,
      `advertiser_id = ${NEW_ID}`,
    ],
  },
  'billing.accounts': {
    copy: `advertiser_id = ${NEW_ID}`,
    changes: [
      'balance = balance + 1',
      'uninvoiced = uninvoiced + 1',
      `earlier_tax = jsonb_set(earlier_tax, '{periods,0,uninvoiced}', '"9"')`,
      'last_posting = 99',
      'locked_through = NULL',
      'suspended_at = now()',
      `closed_through = '2026-10'`,
      `closed_through = '2026-12'`,
      `credit = jsonb_set(credit, '{grants,0,remaining}', '"9"')`,
      `credit = jsonb_set(credit, '{grants,0,expiresOn}', '"2030-01-01"')`,
    ],
  },
  'billing.buyers': { copy: `advertiser_id = ${NEW_ID}`, changes: [`advertiser_id = ${NEW_ID}`] },
  'billing.campaigns': {
    copy: `id = ${NEW_ID}`,
    changes: [
      'spend_total = 9',
      'absorbed_total = 9',
      `advertiser_id = ${NEW_ID}`,
      'deleted = true',
    ],
  },
  'billing.terms': {
    copy: 'revision = 9',
    changes: [
      'rate = 9',
      'budget_daily = 0.01',
      `status = 'paused'`,
      `effective_at = '2030-01-01'`,
      'suspended = true',
      `advertiser_suspended_at = '2020-01-01'`,
    ],
  },
  'billing.events': {
    copy: `packed_id = 'copy'`,
    changes: [
      'billed = billed + 0.000000001',
      'quantity = 9',
      'day = day - 1',
      `occurred_at = occurred_at - interval '2 days'`,
      'posting_number = 9',
      `reason = 'paused'`,
    ],
  },
  'billing.daily_totals': {
    copy: `day = '2020-01-01'`,
    changes: [
      'clicks = 9',
      'billed = 9',
      'sales = 9',
      'reversed_events = 9',
      `advertiser_id = ${NEW_ID}`,
    ],
  },
  'billing.item_totals': {
    copy: `item = 'copy'`,
    changes: ['clicks = 9', 'billed = 9', `placement = 'x'`],
  },
  'billing.currency_totals': {
    copy: `part = ${NEW_ID}`,
    changes: ['clicks = 9', 'billed = 9', `currency = 'CHF'`],
  },
  'billing.postings': {
    copy: 'number = 99',
    changes: [
      'balance_after = 9',
      'receivable = coalesce(receivable, 0) + 1, bank = coalesce(bank, 0) - 1',
      `counts_on = '2020-01-01'`,
    ],
  },
  'billing.ledger_sums': {
    copy: `currency = 'CHF'`,
    changes: [
      'debit = debit + 1, credit = credit + 1',
      `kind = 'refund'`,
      `starts_on = '2020-01-01'`,
    ],
  },
  'billing.account_sums': {
    copy: `starts_on = '2020-01-01'`,
    changes: ['receivable = 9', 'promo_credit = 9', 'uninvoiced = 9', 'first_posting = 9'],
  },
  'billing.charge_sums': {
    copy: `campaign_id = ${NEW_ID}`,
    changes: ['receivable = 9', 'promo_credit = 9', 'first_posting = 9'],
  },
  'billing.summed_postings': {
    copy: `advertiser_id = ${NEW_ID}`,
    changes: ['last_posting = last_posting - 1', 'last_posting = last_posting + 1'],
  },
  'billing.summed_invoices': { copy: null, changes: ['last_counter = 1', 'last_counter = 9'] },
  'billing.movements': {
    copy: `id = ${NEW_ID}, reference = 'copy'`,
    changes: [
      'amount = 9',
      `reference = 'other'`,
      'posting_number = 9',
      `kind = 'refund'`,
      `channel = 'card'`,
      `payment_id = ${NEW_ID}`,
    ],
  },
  'billing.seller': { copy: null, changes: ['first_invoice_number = 9'] },
  'billing.invoices': {
    copy: `id = ${NEW_ID}, counter = 4, serial = 4, number = 'INV-4', closes_month = false`,
    changes: [
      'counter = 9',
      `number = 'INV-9'`,
      `serial = 9, number = 'INV-9'`,
      'exchange_rate = 2',
      'tax_in_seller_currency = tax_in_seller_currency + 0.01',
      `month = '2026-10'`,
      `currency = 'USD'`,
      `advertiser_id = ${NEW_ID}`,
      'total = total + 1',
      'tax = tax + 1, total = total + 1',
      'tax_rate = 50',
      'written_off = 0.01',
      `lines = jsonb_set(lines, '{0,amount}', '"1"')`,
    ],
  },
  'billing.dues': {
    copy: `invoice_id = ${NEW_ID}`,
    changes: ['amount_due = 9', `advertiser_id = ${NEW_ID}`, `settled_as = 'uncollectible'`],
  },
  'billing.books': { copy: null, changes: [`locked_through = '2026-10-01'`] },
  'billing.write_offs': {
    copy: `id = ${NEW_ID}, reference = 'copy'`,
    changes: ['amount = 9', `kind = 'bank_fee'`, 'date = date - 1', `invoice_id = ${NEW_ID}`],
  },
  'billing.write_backs': {
    copy: 'posting_number = 99',
    changes: ['amount = 9', 'date = date - 1', `write_off_id = ${NEW_ID}`],
  },
  'billing.reversals': {
    copy: `id = ${NEW_ID}, reference = 'copy'`,
    changes: [
      'event_count = 9',
      'amount = 9',
      'promo = 9',
      'returned = 9',
      `credit_note_ids = '{}'`,
    ],
  },
  'billing.reversed_events': {
    copy: `packed_id = 'copy'`,
    changes: [`packed_id = 'other'`, `reversal_id = ${NEW_ID}`],
  },
};

const TAMPERINGS = Object.entries(TABLES).flatMap(([table, { copy, changes }]) => {
  const oneRow = `WHERE ctid = ':first'`;
  const remove = `DELETE FROM ${table} ${oneRow}`;
  // Outside the table, because Citus changes no row's advertiser in place.
  const changed = (change: string, original = '') => `
    CREATE TEMP TABLE one ON COMMIT DROP AS SELECT * FROM ${table} ${oneRow}; ${original};
    UPDATE one SET ${change}; INSERT INTO ${table} TABLE one`;
  return [
    { table, what: 'a missing row', statement: remove },
    ...(copy ? [{ table, what: 'an extra row', statement: changed(copy) }] : []),
    ...changes.map((what) => ({ table, what, statement: changed(what, remove) })),
  ];
});

beforeAll(async () => {
  const advertiser = await app.api.createAdvertiser({ funds: '100' });
  const { id } = await app.api.createCampaign(advertiser.id, { budget_daily: '10' });
  await app.api.send(
    click(id),
    click(id, { price: '2', item: 'sku-1' }),
    click(id, { kind: 'conversion', value: '5' }),
  );
  clock.set('2026-11-15T12:00:00Z');
  await app.api.ok('PATCH', `/campaigns/${id}`, { rate: '3' });
  await app.api.send(click(id, { id: 'bot', quantity: 4 }));
  clock.set('2026-12-05T12:00:00Z');
  const post = (what: string, body: object) =>
    app.api.ok('POST', `/advertisers/${advertiser.id}/${what}`, { reference: what, ...body });
  await app.api.ok('PUT', '/seller', { ...SELLER, currency: 'CHF' });
  await app.api.ok('PUT', '/exchange-rates/2026-11/EUR', { rate: '0.9317' });
  const account = `/advertisers/${advertiser.id}/account`;
  await app.api.ok('PATCH', account, { tax_rate: '20', address: ADDRESS });
  await app.api.ok('PATCH', account, { tax_rate: '21', tax_rate_from: '2027-01' });
  await app.api.ok('POST', '/invoice-runs', { month: '2026-11' });
  await post('reversals', { reason: 'Bots', event_ids: ['bot'] });
  await post('promo-credits', { amount: '5' });
  await post('fees', { amount: '5', description: 'Newsletter' });
  await app.api.ok('PUT', '/books', { locked_through: '2026-11-30' });
  await app.api.ok('PUT', '/exchange-rates/2026-12/EUR', { rate: '0.93' });
  await app.api.ok('PATCH', account, { credit_limit: '500' });
  const fee = await post('fees', {
    reference: 'large',
    amount: '200',
    description: 'Banner',
    invoice_now: true,
  });
  const why = { reference: 'r', reason: 'Mistake' };
  const reissued = await app.api.ok('POST', `/invoices/${fee.invoice_id}/reissue`, why);
  await app.api.ok('POST', `/invoices/${reissued.id}/write-offs`, { ...why, kind: 'bad_debt' });
  await app.api.pay(advertiser.id, '5', { invoice_id: reissued.id });
  await updateSums(app);
  for (const table in TABLES)
    await app.sql(`CREATE TABLE public."sound ${table}" AS TABLE ${table}`);
});

it.each(TAMPERINGS)('notices $what in $table', async ({ table, statement }) => {
  const [{ first }] = await app.sql(`SELECT min(ctid) AS first FROM ${table}`);
  await app.tamper(statement.replaceAll(':first', first));
  const differences = await app.verify();
  await app.tamper(`DELETE FROM ${table}; INSERT INTO ${table} TABLE public."sound ${table}"`);
  expect(differences).not.toEqual([]);
  expect(await app.verify()).toEqual([]);
});

it.each([
  ['a reissue that names no original', `UPDATE billing.invoices SET original_id = NULL`],
  [
    'a posting that was added to a locked day',
    `UPDATE billing.locked_postings SET last_posting = 0`,
  ],
])('notices %s', async (_, statement) => {
  const table = statement.split(' ')[1];
  await app.sql(`CREATE TABLE public."before ${table}" AS TABLE ${table}`);
  await app.tamper(statement);
  const differences = await app.verify();
  await app.tamper(`DELETE FROM ${table}; INSERT INTO ${table} TABLE public."before ${table}"`);
  expect(differences).not.toEqual([]);
});
