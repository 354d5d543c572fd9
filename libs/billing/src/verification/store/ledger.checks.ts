import { sql } from '@adtill/platform';
import { LEDGER_ACCOUNTS } from '../../ledger/domain/posting';
import { accounts, buyers } from '../../ledger/store/account.table';
import { books, lockedPostings } from '../../ledger/store/books.table';
import { movements } from '../../ledger/store/movement.table';
import { readablePostings } from '../../ledger/store/posting.table';
import { compare, overAllHistory, rule, type Check } from './comparison';
import type { Scope } from './scope';

/** Each payment, with the number of the posting that voided it. */
const PAYMENTS = sql`
  SELECT p.*, v.posting_number AS void_number FROM ${movements} p
  LEFT JOIN ${movements} v
    ON (v.advertiser_id, v.kind, v.reference, v.reference_use) = (p.advertiser_id, 'void', p.reference, p.reference_use)
  WHERE p.kind = 'payment'`;

/** The day that a posting would count for if the books were open. */
export const OWN_DAY = sql`coalesce(deferred_from, counts_on)`;

export function ledgerChecks(scope: Scope): Check[] {
  return [
    rule(
      'each posting follows from the one before',
      sql`
      SELECT concat('advertiser_id ', advertiser_id, ', number ', number) AS subject,
        concat('number ', next_number, ', balance_after ', next_balance) AS expected,
        concat('number ', number, ', balance_after ', balance_after) AS found
      FROM (
        SELECT advertiser_id, number, balance_after, anchor,
          lag(number, 1, anchor) OVER ledger + 1 AS next_number,
          lag(balance_after, 1, 0.0) OVER ledger - receivable AS next_balance
        FROM ${scope.postings} p WINDOW ledger AS (PARTITION BY advertiser_id ORDER BY number)) steps
      WHERE number <> anchor AND (number, balance_after) <> (next_number, next_balance)`,
    ),
    compare('each account has the balance of its last posting', {
      key: ['advertiser_id'],
      values: ['balance', 'last_posting'],
      expected: sql`
      SELECT last.* FROM ${accounts} a, LATERAL (
        SELECT advertiser_id, sum(balance_after) AS balance, max(number) AS last_posting FROM ${readablePostings} p
        WHERE p.advertiser_id = a.advertiser_id AND number >= a.last_posting GROUP BY advertiser_id) last`,
      found: sql`SELECT * FROM ${accounts} WHERE (balance, last_posting) <> (0, 0)`,
    }),
    overAllHistory(
      compare('accounts equal their postings', {
        key: ['advertiser_id'],
        values: ['balance', 'promo', 'last_posting'],
        expected: sql`
      SELECT advertiser_id, -sum(receivable) AS balance, -sum(promo_credit) AS promo, count(*) AS last_posting
      FROM ${readablePostings} postings GROUP BY advertiser_id`,
        found: sql`
      SELECT advertiser_id, balance, promo, last_posting FROM ${accounts},
      LATERAL (SELECT coalesce(sum(remaining), 0) AS promo FROM jsonb_to_recordset(credit -> 'grants') AS g (remaining numeric)) granted
      WHERE (balance, promo, last_posting) <> (0, 0, 0)`,
      }),
    ),
    rule(
      'promotional credit is no more, and lasts no longer, than was granted',
      sql`
      SELECT concat('advertiser_id ', a.advertiser_id, ', reference ', g.reference) AS subject,
        coalesce('at most ' || amount || ' until ' || coalesce(expires_on, 'infinity'), 'nothing') AS expected,
        concat(remaining, ' until ', coalesce("expiresOn", 'infinity')) AS found
      FROM ${accounts} a
      CROSS JOIN jsonb_to_recordset(credit -> 'grants') AS g (reference text, remaining numeric, "expiresOn" date)
      LEFT JOIN ${movements} m ON (m.advertiser_id, m.kind, m.reference) = (a.advertiser_id, 'promo_credit', g.reference)
      WHERE remaining NOT BETWEEN 0 AND coalesce(amount, 0) OR "expiresOn" IS DISTINCT FROM expires_on`,
    ),
    compare('each account has its billing details', {
      key: ['advertiser_id'],
      values: ['records'],
      expected: sql`SELECT advertiser_id, 1 AS records FROM ${accounts}`,
      found: sql`SELECT advertiser_id, 1 AS records FROM ${buyers}`,
    }),
    compare('postings equal payments, voids, refunds, credits and fees', {
      key: ['advertiser_id', 'number'],
      values: ['kind', 'reference', 'own_day', ...LEDGER_ACCOUNTS],
      expected: sql`
      SELECT advertiser_id, posting_number AS number, m.kind, reference, date AS own_day,
        amount * -(cash + revenue + opening) AS receivable, amount * opening AS opening, amount * revenue AS revenue,
        CASE channel WHEN 'bank' THEN amount * cash ELSE 0 END AS bank,
        CASE channel WHEN 'card' THEN amount * cash ELSE 0 END AS card_clearing,
        CASE channel WHEN 'netting' THEN amount * cash ELSE 0 END AS netting_clearing,
        0 AS discounts, 0 AS rounding, 0 AS tax, amount * -promo AS promo_credit, amount * promo AS promo_offset,
        0 AS bad_debts, 0 AS bank_fees
      FROM ${scope.movements} m LEFT JOIN (VALUES
        ('payment', 1, 0, 0, 0), ('void', -1, 0, 0, 0), ('refund', -1, 0, 0, 0), ('fee', 0, -1, 0, 0), ('fee_void', 0, 1, 0, 0),
        ('promo_credit', 0, 0, 1, 0), ('promo_void', 0, 0, -1, 0),
        ('card_refund', -1, 0, 0, 0), ('card_refund_failed', 1, 0, 0, 0), ('dispute', -1, 0, 0, 0), ('dispute_won', 1, 0, 0, 0),
        ('opening_funds', 0, 0, 0, 1), ('opening_funds_void', 0, 0, 0, -1),
        ('opening_invoice', 0, 0, 0, -1), ('opening_invoice_void', 0, 0, 0, 1)
      ) signs (kind, cash, revenue, promo, opening) USING (kind)`,
      found: sql`
      SELECT *, ${OWN_DAY} AS own_day FROM ${scope.postings} p
      WHERE ${OWN_DAY} >= ${scope.since} AND (kind IN ('payment', 'void', 'refund', 'fee', 'fee_void', 'promo_credit', 'promo_void',
          'card_refund', 'card_refund_failed', 'dispute', 'dispute_won')
        OR (bank, card_clearing, netting_clearing, opening) <> (0, 0, 0, 0))`,
    }),
    overAllHistory(
      compare('each void equals its payment', {
        key: ['advertiser_id', 'number'],
        values: ['amount', 'invoice_id', 'channel'],
        expected: sql`SELECT advertiser_id, void_number AS number, amount, invoice_id, channel FROM (${PAYMENTS}) p WHERE void_number > posting_number`,
        found: sql`SELECT advertiser_id, posting_number AS number, amount, invoice_id, channel FROM ${movements} WHERE kind = 'void'`,
      }),
    ),
    overAllHistory(
      rule(
        'card money goes back only by a refund or dispute of its payment, and no more is restored than was taken',
        sql`
      SELECT concat('advertiser_id ', m.advertiser_id, ', ', m.kind, ' ', m.id) AS subject,
        concat('a card payment for invoice ', p.invoice_id, ', at most ', coalesce(taken.amount, m.amount)) AS expected,
        concat('a ', p.channel, ' payment for invoice ', m.invoice_id, ', amount ', m.amount) AS found
      FROM ${movements} m
      LEFT JOIN ${movements} p ON (p.advertiser_id, p.kind, p.id) = (m.advertiser_id, 'payment', m.payment_id)
      LEFT JOIN ${movements} taken ON (taken.advertiser_id, taken.reference, taken.payment_id) = (m.advertiser_id, m.reference, m.payment_id)
        AND (m.kind, taken.kind) IN (('card_refund_failed', 'card_refund'), ('dispute_won', 'dispute'))
      WHERE (m.payment_id IS NOT NULL OR (m.channel = 'card' AND m.kind <> 'payment'))
        AND ((p.channel, m.channel, p.invoice_id) IS DISTINCT FROM ('card', 'card', m.invoice_id)
          OR (m.kind IN ('card_refund_failed', 'dispute_won') AND m.amount > coalesce(taken.amount, 0)))`,
      ),
    ),
    overAllHistory(
      rule(
        'a fee is voided whole, and a promotional credit up to its amount',
        sql`
      SELECT concat('advertiser_id ', v.advertiser_id, ', ', v.kind, ' ', v.id) AS subject,
        coalesce('amount ' || m.amount || ', date ' || m.date, 'something to void') AS expected,
        concat('amount ', v.amount, ', date ', v.date) AS found
      FROM ${movements} v LEFT JOIN ${movements} m ON (m.advertiser_id, m.reference) = (v.advertiser_id, v.reference)
        AND (v.kind, m.kind) IN (('fee_void', 'fee'), ('promo_void', 'promo_credit'))
      WHERE CASE v.kind
        WHEN 'fee_void' THEN (v.amount, v.date, v.campaign_id, NULL::uuid) IS DISTINCT FROM (m.amount, m.date, m.campaign_id, m.invoice_id)
        WHEN 'promo_void' THEN v.amount > coalesce(m.amount, 0) END`,
      ),
    ),
    compare('each account has the books’ lock', {
      key: ['advertiser_id'],
      values: ['locked_through'],
      expected: sql`SELECT advertiser_id, (SELECT locked_through FROM ${books}) FROM ${accounts}`,
      found: sql`SELECT * FROM ${accounts}`,
    }),
    rule(
      'nothing was posted to a day after it was locked',
      sql`
      SELECT concat('advertiser_id ', advertiser_id, ', number ', number) AS subject,
        'after ' || locked_through AS expected, counts_on::text AS found
      FROM ${scope.postings} p LEFT JOIN ${lockedPostings} USING (advertiser_id), ${books}
      WHERE counts_on <= locked_through AND number > coalesce(last_posting, 0)`,
    ),
    overAllHistory(
      rule(
        'only a voided payment is replaced, and only a replacement uses a reference again',
        sql`
      WITH payments AS (${PAYMENTS})
      SELECT concat('advertiser_id ', m.advertiser_id, ', ', m.kind, ' ', m.id) AS subject,
        'a payment that was voided before it' AS expected,
        concat('replaces ', coalesce(m.replaces::text, 'nothing'), ', reference_use ', m.reference_use) AS found
      FROM ${movements} m
      LEFT JOIN payments replaced ON m.kind = 'payment' AND replaced.void_number < m.posting_number
        AND (replaced.advertiser_id, replaced.id) = (m.advertiser_id, m.replaces)
      LEFT JOIN payments previous ON previous.void_number < m.posting_number
        AND (previous.advertiser_id, previous.reference, previous.reference_use + 1) = (m.advertiser_id, m.reference, m.reference_use)
      WHERE (m.replaces IS NOT NULL AND replaced.id IS NULL)
        OR (m.kind <> 'void' AND m.kind NOT LIKE 'opening%' AND m.reference_use <> 1 AND (replaced.id IS NULL OR previous.id IS NULL))`,
      ),
    ),
  ];
}
