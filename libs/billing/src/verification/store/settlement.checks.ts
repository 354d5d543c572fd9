import { sql } from '@adtill/platform';
import { dues } from '../../invoicing/store/due.table';
import { invoices, OLDEST_FIRST } from '../../invoicing/store/invoice.table';
import { writeBacks, writeOffs } from '../../invoicing/store/write-off.table';
import { movements } from '../../ledger/store/movement.table';
import { readablePostings } from '../../ledger/store/posting.table';
import { compare, rule, type Check } from './comparison';
import { netInvoices } from './invoicing.checks';
import { ALL_HISTORY } from './scope';

/** Each write-off, and each write-back with the opposite sign. */
const WRITE_OFF_ENTRIES = sql`
  SELECT advertiser_id, posting_number, id, invoice_id, kind, amount, date FROM ${writeOffs}
  UNION ALL
  SELECT b.advertiser_id, b.posting_number, o.id, invoice_id, kind, -b.amount, b.date
  FROM ${writeBacks} b LEFT JOIN ${writeOffs} o ON (o.advertiser_id, o.id) = (b.advertiser_id, b.write_off_id)`;

/** Every invoice, in the order in which it is settled. Nothing is left of a voided opening invoice. */
const CLAIMS = sql`
  SELECT *, row_number() OVER (ORDER BY ${OLDEST_FIRST}) AS rank
  FROM (
    SELECT id, advertiser_id, original_id, counter, serial, issued_on, total, written_off, net_subtotal, net_tax
    FROM (${netInvoices(ALL_HISTORY)}) own
    UNION ALL
    SELECT i.id, i.advertiser_id, original_id, counter, serial, issued_on, total, 0, total - coalesce(v.amount, 0), 0
    FROM ${invoices} i LEFT JOIN ${movements} v ON (v.kind, v.invoice_id) = ('opening_invoice_void', i.id)
    WHERE opening) every_invoice`;

export const SETTLEMENT_CHECKS: readonly Check[] = [
  compare('postings equal write-offs and write-backs', {
    key: ['advertiser_id', 'number'],
    values: ['counts_on', 'receivable', 'bad_debts', 'bank_fees'],
    expected: sql`
      SELECT advertiser_id, posting_number AS number, date AS counts_on, -sum(amount) AS receivable,
        sum(amount * (kind = 'bad_debt')::int) AS bad_debts, sum(amount * (kind = 'bank_fee')::int) AS bank_fees
      FROM (${WRITE_OFF_ENTRIES}) entries GROUP BY 1, 2, 3`,
    found: sql`SELECT * FROM ${readablePostings} postings WHERE bad_debts <> 0 OR bank_fees <> 0`,
  }),
  rule(
    'no more is written back than was written off',
    sql`
      SELECT concat('advertiser_id ', advertiser_id, ', write-off ', id) AS subject,
        'at least 0' AS expected, sum(amount)::text AS found
      FROM (${WRITE_OFF_ENTRIES}) entries GROUP BY advertiser_id, id HAVING sum(amount) < 0`,
  ),
  compare('each reissued invoice takes over from one that was cancelled in full', {
    key: ['id'],
    values: ['advertiser_id', 'month', 'original_id', 'replaced_id', 'subtotal', 'left_standing'],
    expected: sql`
      SELECT n.replacement_id AS id, old.advertiser_id, old.month, coalesce(old.original_id, old.id) AS original_id,
        old.id::text AS replaced_id, n.subtotal, net_subtotal + net_tax AS left_standing
      FROM ${invoices} n JOIN (${netInvoices(ALL_HISTORY)}) old ON old.id = n.invoice_id WHERE n.replacement_id IS NOT NULL`,
    found: sql`
      SELECT id, advertiser_id, month, original_id, replaces ->> 'invoiceId' AS replaced_id, subtotal, 0 AS left_standing
      FROM ${invoices} WHERE NOT opening AND (original_id IS NOT NULL OR replaces IS NOT NULL)`,
  }),
  // An invoice and those that replaced it are one debt, which is due on the last of them.
  compare('what is due follows from payments, credit notes and write-offs', {
    key: ['invoice_id'],
    values: ['advertiser_id', 'amount_due', 'settled_as'],
    expected: sql`
      WITH paid AS (
        SELECT advertiser_id, invoice_id,
          sum(CASE WHEN kind IN ('payment', 'card_refund_failed', 'dispute_won', 'opening_funds') THEN amount ELSE -amount END) AS amount
        FROM ${movements} WHERE channel IS NOT NULL OR kind IN ('opening_funds', 'opening_funds_void') GROUP BY 1, 2),
      written AS (
        SELECT invoice_id, sum(amount) AS amount, sum(amount) FILTER (WHERE kind = 'bad_debt') AS bad_debt
        FROM (${WRITE_OFF_ENTRIES}) entries GROUP BY 1),
      claims AS (
        SELECT s.id, s.advertiser_id, coalesce(unnamed.amount, 0) AS on_account,
          rank = max(rank) OVER debt AS is_current, min(rank) OVER debt AS place,
          sum(net_subtotal + net_tax - written_off - coalesce(written.amount, 0)) OVER debt
            - greatest(0, sum(named.amount) OVER debt) AS rest,
          least(0, sum(named.amount) OVER debt) AS taken_beyond_paid,
          CASE WHEN sum(bad_debt) OVER debt > 0 THEN 'uncollectible'
            WHEN total > 0 AND net_subtotal + net_tax = 0 THEN 'cancelled' ELSE 'paid' END AS settled_as
        FROM (${CLAIMS}) s
        LEFT JOIN written ON written.invoice_id = s.id
        LEFT JOIN paid named ON named.invoice_id = s.id
        LEFT JOIN paid unnamed ON unnamed.advertiser_id = s.advertiser_id AND unnamed.invoice_id IS NULL
        WINDOW debt AS (PARTITION BY coalesce(original_id, s.id)))
      SELECT id AS invoice_id, advertiser_id, settled_as, greatest(0, least(rest,
        sum(greatest(rest, 0)) OVER (PARTITION BY advertiser_id ORDER BY place)
        - greatest(0, on_account + sum(greatest(-rest, 0) + taken_beyond_paid) OVER (PARTITION BY advertiser_id)))) AS amount_due
      FROM claims WHERE is_current
      UNION ALL
      SELECT id, advertiser_id, 'cancelled', 0 FROM claims WHERE NOT is_current`,
    found: sql`SELECT * FROM ${dues}`,
  }),
];
