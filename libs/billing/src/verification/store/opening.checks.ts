import { sql } from '@adtill/platform';
import { invoices } from '../../invoicing/store/invoice.table';
import { seller } from '../../invoicing/store/seller.table';
import { accounts } from '../../ledger/store/account.table';
import { books } from '../../ledger/store/books.table';
import { movements } from '../../ledger/store/movement.table';
import { OPENING_ITEMS } from '../../opening/store/opening-items.query';
import { compare, rule, type Check } from './comparison';

export const OPENING_CHECKS: readonly Check[] = [
  compare('each opening invoice equals what was posted for it, and has no tax', {
    key: ['invoice_id'],
    values: ['advertiser_id', 'number', 'issued_on', 'currency', 'total', 'tax'],
    expected: sql`
      SELECT invoice_id, advertiser_id, reference AS number, date AS issued_on, currency, amount AS total, 0 AS tax
      FROM ${movements} JOIN ${accounts} USING (advertiser_id) WHERE kind = 'opening_invoice'`,
    found: sql`SELECT id AS invoice_id, advertiser_id, number, issued_on, currency, total, tax FROM ${invoices} WHERE opening`,
  }),

  compare('an opening item is voided whole', {
    key: ['advertiser_id', 'number'],
    values: ['amount', 'invoice_id'],
    expected: sql`SELECT advertiser_id, void_number AS number, amount, invoice_id FROM (${OPENING_ITEMS}) o WHERE void_number IS NOT NULL`,
    found: sql`
      SELECT advertiser_id, posting_number AS number, amount, invoice_id
      FROM ${movements} WHERE kind IN ('opening_funds_void', 'opening_invoice_void')`,
  }),

  rule(
    'an advertiser has one opening balance, and an opening invoice’s number is its alone',
    sql`
      SELECT subject, '1' AS expected, count(*)::text AS found
      FROM (
        SELECT CASE WHEN invoice_id IS NULL THEN 'advertiser_id ' || advertiser_id ELSE 'number ' || lower(reference) END AS subject,
          true AS opening
        FROM (${OPENING_ITEMS}) o WHERE void_number IS NULL
        UNION ALL SELECT 'number ' || lower(number), false FROM ${invoices} WHERE NOT opening) held
      GROUP BY subject HAVING count(*) > 1 AND bool_or(opening)`,
  ),

  rule(
    'each account has the seller’s start of the books',
    sql`
      SELECT subject, coalesce(start::text, 'none') AS expected, coalesce(copy::text, 'none') AS found
      FROM (
        SELECT 'advertiser_id ' || advertiser_id AS subject, books_start_on AS copy FROM ${accounts}
        UNION ALL SELECT 'new accounts', starts_on FROM ${books}) copies,
        (SELECT (SELECT books_start_on FROM ${seller}) AS start) s
      WHERE copy IS DISTINCT FROM start`,
  ),
];
