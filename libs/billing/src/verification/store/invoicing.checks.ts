import { sql, type Sql } from '@adtill/platform';
import { reversals } from '../../adjustments/store/reversal.table';
import { invoices } from '../../invoicing/store/invoice.table';
import { seller } from '../../invoicing/store/seller.table';
import { accounts } from '../../ledger/store/account.table';
import { IS_NO_CHARGE, readablePostings } from '../../ledger/store/posting.table';
import { compare, overAllHistory, rule, type Check } from './comparison';
import type { Scope } from './scope';

/** What each invoice line should say, from the daily totals and from fees, net of reversals. */
const earned = (scope: Scope): Sql => sql`
  SELECT advertiser_id, billing_month, NULL::uuid AS own_invoice_id, sum(billed - promo) AS amount
  FROM ${scope.dailyTotals} d
  GROUP BY advertiser_id, billing_month, campaign_id, to_char(day, 'YYYY-MM')
  UNION ALL
  SELECT advertiser_id, to_char(date, 'YYYY-MM'), invoice_id, CASE kind WHEN 'fee' THEN amount ELSE -amount END
  FROM ${scope.movements} m WHERE kind IN ('fee', 'fee_void')`;

/** The documents that Adtill itself issued. */
const issued = (scope: Scope): Sql => sql`(SELECT * FROM ${scope.invoices} i WHERE NOT opening)`;

/** Each of Adtill's own invoices less its credit notes. */
export const netInvoices = (scope: Scope): Sql => sql`
  SELECT i.*, i.subtotal - coalesce(n.subtotal, 0) AS net_subtotal, i.tax - coalesce(n.tax, 0) AS net_tax,
    coalesce(n.discounted, 0) AS discounted
  FROM ${scope.invoices} i LEFT JOIN (
    SELECT invoice_id AS id, sum(subtotal) AS subtotal, sum(tax) AS tax, sum(subtotal) 
      FILTER (WHERE credits ->> 'reversalId' IS NULL AND replacement_id IS NULL) AS discounted
    FROM ${scope.invoices} n WHERE kind = 'credit_note' GROUP BY invoice_id) n USING (id)
  WHERE i.kind = 'invoice' AND NOT i.opening`;

/** The same for each first invoice together with those that replaced it. */
const netOriginals = (scope: Scope): Sql => sql`
  SELECT coalesce(original_id, id) AS id, min(number) FILTER (WHERE original_id IS NULL) AS number,
    min(minor_unit) AS minor_unit, sum(net_subtotal) AS net_subtotal, sum(discounted) AS discounted
  FROM (${netInvoices(scope)}) s GROUP BY 1`;

function numberAt(serial: Sql, pattern = sql`number_pattern`): Sql {
  const width = sql`greatest(length(${serial}::text), length(substring(${pattern} FROM '[{](0+)[}]')))`;
  return sql`regexp_replace(${pattern}, '[{]0+[}]', lpad(${serial}::text, ${width}, '0'))`;
}

export function invoicingChecks(scope: Scope): Check[] {
  return [
    overAllHistory(
      rule(
        'invoice numbers have no gaps',
        sql`
      SELECT number AS subject, 'counter ' || next AS expected, 'counter ' || counter AS found FROM (
        SELECT number, counter, coalesce(lag(counter) OVER (PARTITION BY kind ORDER BY counter) + 1,
          CASE kind WHEN 'invoice' THEN (SELECT first_invoice_number FROM ${seller}) ELSE 1 END, 0) AS next
        FROM ${issued(scope)} i) steps
      WHERE counter <> next`,
      ),
    ),
    overAllHistory(
      rule(
        'each series passes over only numbers that an earlier document has',
        sql`
      SELECT number AS subject, 'number ' || ${numberAt(sql`unused`)} AS expected, 'number ' || number AS found FROM (
        SELECT number, number_pattern, serial, coalesce(lag(serial) OVER (PARTITION BY kind, series ORDER BY serial) + 1,
          CASE WHEN counter = min(counter) OVER (PARTITION BY kind) THEN counter ELSE 1 END) AS next
        FROM ${issued(scope)} i) steps,
      LATERAL (
        SELECT unused FROM (SELECT generate_series(next, serial - 1) AS unused) passed
        WHERE NOT EXISTS (SELECT FROM ${invoices} other WHERE lower(other.number) = lower(${numberAt(sql`unused`, sql`steps.number_pattern`)}))
        LIMIT 1) gap
      WHERE serial > next`,
      ),
    ),
    rule(
      'each invoice, less its credit notes, is rightly converted to the seller’s currency',
      sql`
      SELECT number AS subject, concat('subtotal ', net_subtotal, ' and tax ', net_tax, ' at ', exchange_rate) AS expected,
        concat('subtotal ', converted_subtotal, ', tax ', converted_tax) AS found
      FROM (${netInvoices(scope)}) s, LATERAL (
        SELECT s.subtotal_in_seller_currency - coalesce(sum(subtotal_in_seller_currency), 0) AS converted_subtotal,
          s.tax_in_seller_currency - coalesce(sum(tax_in_seller_currency), 0) AS converted_tax
        FROM ${invoices} WHERE invoice_id = s.id) converted
      WHERE exchange_rate IS NOT NULL AND (converted_subtotal, converted_tax) IS DISTINCT FROM (
        round(net_subtotal * exchange_rate, scale(s.tax_in_seller_currency)), round(net_tax * exchange_rate, scale(s.tax_in_seller_currency)))`,
    ),
    rule(
      'each invoice and credit note has the number of its place in its series, and its account’s currency',
      sql`
      SELECT number AS subject, concat('number ', ${numberAt(sql`serial`)}, ', currency ', a.currency) AS expected,
        concat('number ', number, ', currency ', i.currency) AS found
      FROM ${issued(scope)} i LEFT JOIN ${accounts} a USING (advertiser_id)
      WHERE (number, i.currency) IS DISTINCT FROM (${numberAt(sql`serial`)}, a.currency)`,
    ),
    overAllHistory(
      compare('reversals and their credit notes name each other', {
        key: ['credit_note_id'],
        values: ['reversal_id'],
        expected: sql`SELECT unnest(credit_note_ids) AS credit_note_id, id::text AS reversal_id FROM ${reversals}`,
        found: sql`SELECT id AS credit_note_id, credits ->> 'reversalId' AS reversal_id FROM ${invoices}`,
      }),
    ),
    overAllHistory(
      compare('reversals returned what they say', {
        key: ['advertiser_id', 'reference'],
        values: ['returned'],
        expected: sql`
      SELECT advertiser_id, reference, sum(amount) AS returned FROM (
        SELECT advertiser_id, reference, promo AS amount FROM ${reversals}
        UNION ALL SELECT advertiser_id, reference, revenue FROM ${readablePostings} postings WHERE kind = 'reversal'
        UNION ALL SELECT advertiser_id, credits ->> 'reference', subtotal FROM ${invoices} WHERE credits ->> 'reversalId' IS NOT NULL
      ) parts GROUP BY 1, 2`,
        found: sql`SELECT * FROM ${reversals}`,
      }),
    ),
    rule(
      'each invoice and credit note adds up',
      sql`
      SELECT number AS subject, concat('subtotal ', of_lines, ', total ', of_lines + tax) AS expected,
        concat('subtotal ', subtotal, ', total ', total) AS found
      FROM ${scope.invoices} i, LATERAL (SELECT coalesce(sum(amount), 0) AS of_lines FROM jsonb_to_recordset(lines) AS l (amount numeric)) l
      WHERE (subtotal, total) <> (of_lines, of_lines + tax)`,
    ),
    rule(
      'each invoice, less its credit notes, is rightly taxed and not below zero',
      sql`
      SELECT number AS subject, concat(tax_rate, ' per cent of ', net_subtotal) AS expected, net_tax::text AS found
      FROM (${netInvoices(scope)}) s
      WHERE net_subtotal < 0 OR net_tax <> div(net_subtotal * tax_rate + 50 * minor_unit, 100 * minor_unit) * minor_unit`,
    ),
    rule(
      'each invoice, less its credit notes, equals the events and fees behind it',
      sql`
      WITH earned AS (
        SELECT e.*, coalesce(own_invoice_id, i.id) AS invoice_id FROM (${earned(scope)}) e JOIN ${accounts} USING (advertiser_id)
        LEFT JOIN ${scope.invoices} i ON i.closes_month AND (i.advertiser_id, i.month) = (e.advertiser_id, e.billing_month)
        WHERE own_invoice_id IS NOT NULL OR billing_month <= closed_through)
      SELECT coalesce(number, concat('advertiser_id ', e.advertiser_id, ', month ', billing_month)) AS subject,
        coalesce(sum(amount - mod(amount, coalesce(minor_unit, 0.000000001))), 0)::text AS expected,
        coalesce(net_subtotal::text, 'no invoice') AS found
      FROM earned e FULL JOIN (${netOriginals(scope)}) s ON s.id = e.invoice_id
      GROUP BY 1, net_subtotal, discounted
      HAVING CASE
        WHEN net_subtotal IS NULL THEN sum(amount) <> 0
        ELSE coalesce(sum(amount - mod(amount, minor_unit)), 0) - net_subtotal NOT BETWEEN 0 AND discounted END`,
    ),
    overAllHistory(
      compare(
        'events and fees, less reversals, equal revenue; the open months’ are not yet invoiced',
        {
          key: ['advertiser_id'],
          values: ['revenue', 'uninvoiced'],
          expected: sql`
      SELECT advertiser_id, coalesce(sum(amount), 0) AS revenue,
        coalesce(sum(amount) FILTER (WHERE own_invoice_id IS NULL AND billing_month > coalesce(closed_through, '')), 0) AS uninvoiced
      FROM ${accounts} LEFT JOIN (${earned(scope)}) e USING (advertiser_id) GROUP BY advertiser_id`,
          found: sql`
      SELECT advertiser_id, coalesce(revenue, 0) AS revenue, uninvoiced FROM ${accounts}
      LEFT JOIN (SELECT advertiser_id, -sum(revenue) AS revenue FROM ${readablePostings} postings GROUP BY 1) p USING (advertiser_id)`,
        },
      ),
    ),
    overAllHistory(
      rule(
        'where the tax changes, each earlier period has its share of what is not yet invoiced',
        sql`
      WITH periods AS (
        SELECT advertiser_id, closed_through, through, p.uninvoiced,
          lag(through, 1, '') OVER (PARTITION BY advertiser_id ORDER BY through) AS previous
        FROM ${accounts}, jsonb_to_recordset(earlier_tax -> 'periods') AS p (through text, uninvoiced numeric))
      SELECT concat('advertiser_id ', p.advertiser_id, ', through ', through) AS subject,
        coalesce(sum(amount), 0)::text AS expected, uninvoiced::text AS found
      FROM periods p LEFT JOIN (${earned(scope)}) e ON e.advertiser_id = p.advertiser_id AND own_invoice_id IS NULL
        AND billing_month > greatest(previous, closed_through) AND billing_month <= through
      GROUP BY p.advertiser_id, through, uninvoiced HAVING coalesce(sum(amount), 0) <> uninvoiced`,
      ),
    ),
    overAllHistory(
      compare('the ledger equals invoices, less credit notes, plus what is not yet invoiced', {
        key: ['advertiser_id'],
        values: ['net_revenue', 'tax'],
        expected: sql`
      SELECT advertiser_id, uninvoiced + coalesce(sum(net_subtotal - written_off), 0) AS net_revenue, coalesce(sum(net_tax), 0) AS tax
      FROM ${accounts} LEFT JOIN (${netInvoices(scope)}) s USING (advertiser_id) GROUP BY advertiser_id, uninvoiced`,
        found: sql`
      SELECT advertiser_id, coalesce(-sum(revenue + discounts + rounding), 0) AS net_revenue, coalesce(-sum(tax), 0) AS tax
      FROM ${accounts} LEFT JOIN ${readablePostings} postings USING (advertiser_id) GROUP BY advertiser_id`,
      }),
    ),
    // A first invoice only takes over what was income already, less its rounding.
    compare('each day’s tax and corrections in the ledger equal its invoices and credit notes', {
      key: ['advertiser_id', 'day'],
      values: ['corrections', 'tax'],
      expected: sql`
      SELECT * FROM (
        SELECT advertiser_id, issued_on AS day, sum(tax * sign) AS tax,
          sum(CASE WHEN kind = 'invoice' AND original_id IS NULL THEN 0 ELSE subtotal * sign - written_off END) AS corrections
        FROM ${invoices}, LATERAL (SELECT CASE kind WHEN 'invoice' THEN 1 ELSE -1 END AS sign) signs
        WHERE NOT opening AND issued_on >= ${scope.since} GROUP BY 1, 2) days
      WHERE (corrections, tax) <> (0, 0)`,
      found: sql`
      SELECT * FROM (
        SELECT advertiser_id, counts_on AS day, -sum(tax) AS tax,
          -sum(revenue + discounts + rounding + CASE kind WHEN 'write_off' THEN receivable ELSE 0 END) AS corrections
        FROM ${readablePostings} p
        WHERE ${IS_NO_CHARGE} AND kind NOT IN ('fee', 'fee_void', 'reversal') AND counts_on >= ${scope.since} GROUP BY 1, 2) days
      WHERE (corrections, tax) <> (0, 0)`,
    }),
  ];
}
