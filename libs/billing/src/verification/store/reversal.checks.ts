import { sql } from '@adtill/platform';
import { reversals, reversedEvents } from '../../adjustments/store/reversal.table';
import { unfinishedReversals, unfinishedTotals } from '../../adjustments/store/unfinished.table';
import { archivedReversals } from '../../archive/store/archived-sums.table';
import { readableEvents } from '../../charging/store/event.table';
import { movements } from '../../ledger/store/movement.table';
import { compare, type Check } from './comparison';

export const REVERSAL_CHECKS: readonly Check[] = [
  compare('reversals equal their events', {
    key: ['advertiser_id', 'id'],
    values: ['event_count', 'amount', 'promo', 'promo_returned'],
    expected: sql`
      SELECT advertiser_id, reversal_id AS id, sum(event_count) AS event_count, sum(amount) AS amount,
        coalesce(sum(promo), 0) AS promo, coalesce(sum(promo), 0) AS promo_returned
      FROM (
        SELECT r.advertiser_id, reversal_id, 1 AS event_count, billed AS amount, promo
        FROM ${reversedEvents} r LEFT JOIN ${readableEvents} e ON (e.advertiser_id, e.packed_id) = (r.advertiser_id, r.packed_id)
        UNION ALL SELECT advertiser_id, reversal_id, event_count, amount, promo FROM ${archivedReversals}) marked
      GROUP BY 1, 2`,
    found: sql`
      SELECT r.advertiser_id, r.id, event_count, r.amount, promo, coalesce(m.amount, 0) AS promo_returned FROM ${reversals} r
      LEFT JOIN ${movements} m ON (m.advertiser_id, m.kind, m.reference) = (r.advertiser_id, 'promo_credit', 'reversal:' || r.id)
      WHERE (event_count, r.amount) <> (0, 0)
      UNION ALL
      SELECT advertiser_id, id, sum(event_count), -sum(billed), -sum(promo), -sum(promo)
      FROM ${unfinishedTotals} JOIN ${unfinishedReversals} USING (advertiser_id) WHERE id = reversal_id GROUP BY 1, 2`,
  }),
];
