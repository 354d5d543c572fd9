import { addDays, addMonths } from '@adtill/kernel';
import type { ApiClient } from './api-client';
import { openBooks, SELLER } from './finance';

export interface HistorySize {
  /** The present month. History ends with its first day. */
  month: string;
  /** How many whole months come before. */
  months: number;
  /** Each has ten campaigns, of which three get a click on any day. */
  advertisers: number;
  /** How many more clicks the first advertiser gets each day. */
  moreClicks: number;
}

const ID_PREFIX = '-0000-7000-8000-';
const KINDS = { advertiser: 1, campaign: 2, invoice: 3, payment: 4 };
const idOf = (kind: keyof typeof KINDS, n: number) =>
  `0000000${KINDS[kind]}${ID_PREFIX}${n.toString(16).padStart(12, '0')}`;
const sqlId = (kind: keyof typeof KINDS, n: string) =>
  `('0000000${KINDS[kind]}${ID_PREFIX}' || lpad(to_hex(${n}), 12, '0'))::uuid`;

export const LARGE_ADVERTISER = idOf('advertiser', 1);
/** The campaign that gets the `moreClicks`. */
export const LARGE_CAMPAIGN = idOf('campaign', 10);

/** Copies the one row of `table` that matches `model`, once for each row of `from`. */
function copy(table: string, from: string, changes: Record<string, string>, model = 'true') {
  const fields = Object.entries(changes).map(([name, value]) => `'${name}', ${value}`);
  return `
    INSERT INTO ${table} SELECT copied.*
    FROM (SELECT model FROM ${table} model WHERE ${model}) m, ${from},
      jsonb_populate_record(model, jsonb_build_object(${fields.join()})) copied`;
}

const OWNERS = '(SELECT a, owner FROM sites WHERE c = 0) owners';
const FIGURES =
  'impressions, clicks, conversions, units, billed, promo, reversed, absorbed, sales, reversed_events';
const SUMS = '0, sum(quantity), 0, sum(quantity), sum(billed), 0, 0, 0, 0, 0';

/**
 * Gives SQL that fills an empty database with books that agree, by copying a few rows made through the API.
 * Each click has its own posting, as when they arrive one at a time. A month is invoiced and paid on the next
 * one's first day. The last month is still open for the last advertiser, and unpaid by every fifth.
 */
export async function prepareHistory(api: ApiClient, size: HistorySize) {
  const { month, months, advertisers, moreClicks } = size;
  await api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(api, {
    account: { credit_limit: '100000000', tax_rate: '20' },
    campaign: { rate: '0.50', budget_total: '100000000', starts_on: '2000-01-01' },
  });
  await books.post('fees', { amount: '1', description: 'Model', invoice_now: true });
  await books.post('payments', { amount: '1.20' });

  const [first, last] = [`${addMonths(month, -months)}-01`, `${month}-01`];
  const advertiser = { advertiser_id: 'owner' };
  const campaign = { id: 'campaign', ...advertiser };
  return `
    CREATE TEMP TABLE sites ON COMMIT DROP AS
    SELECT a, c, ${sqlId('advertiser', 'a')} AS owner, ${sqlId('campaign', 'a * 10 + c')} AS campaign,
      -- Most campaigns are small, and a few spend a hundred times as much.
      ceil(100 ^ (((a * 10 + c) * 61 % 499 / 499.0) ^ 3))::integer AS quantity
    FROM generate_series(1, ${advertisers}) a, generate_series(0, 9) c;

    CREATE TEMP TABLE clicks ON COMMIT DROP AS
    SELECT a, c, owner, campaign, day, to_char(day, 'YYYY-MM') AS month, quantity, quantity * 0.5 AS billed,
      'sku-' || k % 5 AS item, gen_random_uuid() AS id, day + random() * interval '1 second' AS at
    FROM (SELECT '${last}'::date - ago AS day, ago FROM generate_series(0, '${last}'::date - '${first}') ago) days, sites,
      generate_series(((c + ago) % 10 >= 3)::integer, CASE WHEN (a, c) = (1, 0) THEN ${moreClicks} ELSE 0 END) k;

    CREATE TEMP TABLE bills ON COMMIT DROP AS
    SELECT *, ${sqlId('invoice', 'n')} AS invoice, subtotal * 0.2 AS vat, a % 5 > 0 OR issued < '${last}' AS is_paid
    FROM (
      SELECT a, owner, month AS billed_month, (min(day) + interval '1 month')::date AS issued, sum(billed) AS subtotal,
        1 + row_number() OVER (ORDER BY month, a) AS n
      FROM clicks WHERE month < CASE a WHEN ${advertisers} THEN '${addMonths(month, -1)}' ELSE '${month}' END GROUP BY 1, 2, 3) sums;

    CREATE TEMP TABLE ledger ON COMMIT DROP AS
    SELECT *, row_number() OVER so_far AS number, -sum(amount) OVER so_far AS balance
    FROM (
      SELECT owner, day, at, 'charge' AS kind, id, campaign, billed AS amount, '\\x00'::bytea || uuid_send(id) AS reference FROM clicks
      UNION ALL SELECT owner, issued, issued + interval '2 seconds', 'tax', invoice, NULL, vat, convert_to('INV-' || n, 'UTF8') FROM bills
      UNION ALL SELECT owner, issued, issued + interval '3 seconds', 'payment', invoice, NULL, -subtotal - vat, convert_to('P' || n, 'UTF8')
      FROM bills WHERE is_paid) entries
    WINDOW so_far AS (PARTITION BY owner ORDER BY at, id);
    ANALYZE sites, clicks, bills, ledger;

    ${copy('catalog.advertisers', OWNERS, { id: 'owner', name: `'Shop ' || a` })};
    ${copy('catalog.campaigns', 'sites', { ...campaign, name: `'Boots ' || c` })};
    ${copy(
      'billing.accounts',
      `(SELECT owner, count(*) AS postings, -sum(amount) AS balance FROM ledger GROUP BY 1) l
        LEFT JOIN (SELECT owner, max(billed_month) AS closed, sum(subtotal) AS invoiced FROM bills GROUP BY 1) b USING (owner)
        JOIN (SELECT owner, sum(billed) AS billed FROM clicks GROUP BY 1) c USING (owner)`,
      {
        ...advertiser,
        balance: 'balance',
        last_posting: 'postings',
        closed_through: 'closed',
        uninvoiced: 'billed - coalesce(invoiced, 0)',
      },
    )};
    ${copy('billing.buyers', OWNERS, { ...advertiser, name: `'Shop ' || a` })};
    ${copy(
      'billing.campaigns',
      '(SELECT owner, campaign, sum(billed) AS billed FROM clicks GROUP BY 1, 2) spent',
      { ...campaign, spend_total: 'billed', revision_stamp: 'gen_random_uuid()' },
    )};
    ${copy('billing.terms', 'sites', { campaign_id: 'campaign', name: `'Boots ' || c` })};

    INSERT INTO billing.events (occurred_at, bucket_start, posting_number, day, revision, quantity, kind_code,
      advertiser_id, campaign_id, time_given, packed_id, billed, item)
    SELECT c.at, c.at, number, c.day, 1, quantity, 2, c.owner, c.campaign, false, reference, billed, item
    FROM clicks c JOIN ledger USING (id) ORDER BY 1;
    INSERT INTO billing.postings (advertiser_id, number, posted_at, counts_on, campaign_id, other_kind, packed_reference,
      packed_actor, receivable, revenue, tax, bank, balance_after)
    SELECT owner, number, at, day, campaign, nullif(kind, 'charge'), reference, 'cli', amount, CASE kind WHEN 'charge' THEN -amount END,
      CASE kind WHEN 'tax' THEN -amount END, CASE kind WHEN 'payment' THEN -amount END, balance
    FROM ledger ORDER BY at;
    INSERT INTO billing.daily_totals (advertiser_id, campaign_id, day, billing_month, ${FIGURES})
    SELECT owner, campaign, day, month, ${SUMS} FROM clicks GROUP BY 1, 2, 3, 4 ORDER BY min(at);
    INSERT INTO billing.item_totals (advertiser_id, campaign_id, day, item, placement, ${FIGURES})
    SELECT owner, campaign, day, item, '', ${SUMS} FROM clicks GROUP BY 1, 2, 3, 4 ORDER BY min(at);
    INSERT INTO billing.currency_totals (day, currency, part, ${FIGURES})
    SELECT day, 'EUR', gen_random_uuid(), ${SUMS} FROM clicks GROUP BY 1;

    ${copy('billing.invoices', 'bills', {
      ...advertiser,
      id: 'invoice',
      counter: 'n',
      serial: 'n',
      number: `'INV-' || n`,
      month: 'billed_month',
      closes_month: 'true',
      issued_on: 'issued',
      due_on: 'issued',
      overdue_at: 'issued',
      lines: `jsonb_set((model).lines, '{0,amount}', to_jsonb(subtotal::text))`,
      subtotal: 'subtotal',
      tax: 'vat',
      total: 'subtotal + vat',
    })};
    INSERT INTO billing.dues (invoice_id, advertiser_id, amount_due, settled_as, overdue_noted)
    SELECT invoice, owner, CASE WHEN is_paid THEN 0 ELSE subtotal + vat END, 'paid', NOT is_paid FROM bills;
    ${copy('billing.invoice_search_texts', 'bills', { ...advertiser, document_id: 'invoice', search_text: `'inv-' || n` })};
    ${copy(
      'billing.movements',
      `(SELECT b.*, number FROM bills b JOIN ledger l ON (l.id, kind) = (invoice, 'payment') ORDER BY n) paid`,
      {
        ...advertiser,
        id: sqlId('payment', 'n'),
        reference: `'P' || n`,
        amount: 'subtotal + vat',
        date: 'issued',
        invoice_id: 'invoice',
        posting_number: 'number',
      },
      `kind = 'payment'`,
    )}`;
}

/** Each question has the same answer, or one of the same size, however long the history. */
export function questionsAbout({ month, months, advertisers }: HistorySize) {
  const [day, lastMonth] = [`${month}-01`, addMonths(month, -1)];
  const firstDay = `${addMonths(month, -months)}-01`;
  const oneDay = `from=${day}&to=${day}`;
  const oneMonth = `from=${lastMonth}-01&to=${addDays(day, -1)}`;
  const [large, debtor, campaign] = [LARGE_ADVERTISER, idOf('advertiser', 5), LARGE_CAMPAIGN];
  const invoice = idOf('invoice', 2 + (months - 1) * advertisers);
  const reads = {
    'trial balance of a day': `/reports/trial-balance?${oneDay}`,
    'journal of a day': `/reports/journal?${oneDay}`,
    'a large advertiser’s statement of a day': `/advertisers/${large}/statement?${oneDay}`,
    'spend of a day': `/reports/spend?${oneDay}`,
    'spend of a day by campaign': `/reports/spend?${oneDay}&group_by=campaign`,
    'spend of a day by item': `/reports/spend?${oneDay}&group_by=item`,
    'an advertiser’s spend of a month': `/reports/spend?${oneMonth}&advertiser_id=${large}`,
    'a campaign’s spend of a month by item': `/reports/spend?${oneMonth}&campaign_id=${campaign}&group_by=item`,
    'top campaigns of a month': `/reports/spend?${oneMonth}&group_by=campaign&top=6`,
    'top campaigns of the first day': `/reports/spend?from=${firstDay}&to=${firstDay}&group_by=campaign&top=6`,
    'a page of events': `/campaigns/${campaign}/events?order=desc`,
    'a page of clicks': `/campaigns/${campaign}/events?kind=click&order=desc`,
    'a page of conversions, with none': `/campaigns/${campaign}/events?kind=conversion`,
    'a page of impressions, with none': `/campaigns/${campaign}/events?kind=impression`,
    'export of a day’s events': `/campaigns/${campaign}/events?${oneDay}&format=csv`,
    'sales of a day': `/reports/sales?${oneDay}`,
    'tax of a day': `/reports/tax?${oneDay}`,
    'reconciliation of a day': `/reports/reconciliation?${oneDay}`,
    receivables: '/reports/receivables',
    'receivables on a day': `/reports/receivables?to=${day}`,
    'open items': `/advertisers/${debtor}/open-items`,
    'count of overdue invoices': '/invoices/attention',
    'count of held advertisers': '/accounts/attention',
    search: '/search?q=boots',
    'a page of invoices': '/invoices?order=desc&limit=10',
    'a month’s invoices': `/invoices?month=${lastMonth}&limit=10`,
    'overdue invoices': '/invoices?status=overdue&limit=10',
    'an advertiser’s unpaid invoices': `/invoices?status=unpaid&advertiser_id=${debtor}`,
    'cancelled invoices, with none': '/invoices?status=cancelled',
    'credit notes, with none': '/credit-notes',
    'a page of the ledger': `/advertisers/${large}/ledger?order=desc`,
    'the last payment': `/advertisers/${large}/payments?order=desc&limit=1`,
    'an invoice with its payments': `/invoices/${invoice}`,
  };
  const run = { month: lastMonth, advertiser_id: idOf('advertiser', advertisers), dry_run: true };
  const questions: Record<string, (api: ApiClient) => Promise<unknown>> = {};
  for (const [name, path] of Object.entries(reads)) questions[name] = (api) => api.ok('GET', path);
  questions['closing an advertiser’s month'] = (api) => api.ok('POST', '/invoice-runs', run);
  return questions;
}
