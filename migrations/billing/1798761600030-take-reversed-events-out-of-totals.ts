import { ForwardMigration } from '../forward-migration';

const SUMS = `
  coalesce(sum(quantity) FILTER (WHERE kind = 'impression'), 0) AS impressions,
  coalesce(sum(quantity) FILTER (WHERE kind = 'click'), 0) AS clicks,
  coalesce(sum(quantity) FILTER (WHERE kind = 'conversion'), 0) AS conversions,
  coalesce(sum(value) FILTER (WHERE kind = 'conversion'), 0) AS sales,
  sum(quantity) AS quantity
  FROM reversed_events r JOIN events e ON (e.advertiser_id, e.id) = (r.advertiser_id, r.event_id)`;

const TAKE_OUT = `
  impressions = t.impressions - r.impressions, clicks = t.clicks - r.clicks,
  conversions = t.conversions - r.conversions, sales = t.sales - r.sales, reversed_events = r.quantity`;

export class TakeReversedEventsOutOfTotals1798761600030 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE daily_totals ADD reversed_events bigint NOT NULL DEFAULT 0;
    ALTER TABLE daily_totals ALTER reversed_events DROP DEFAULT;
    UPDATE daily_totals t SET ${TAKE_OUT}
    FROM (
      SELECT campaign_id, day, coalesce(late_month, to_char(day, 'YYYY-MM')) AS billing_month, ${SUMS}
      GROUP BY 1, 2, 3) r
    WHERE (t.campaign_id, t.day, t.billing_month) = (r.campaign_id, r.day, r.billing_month);

    ALTER TABLE item_totals ADD reversed_events bigint NOT NULL DEFAULT 0;
    ALTER TABLE item_totals ALTER reversed_events DROP DEFAULT;
    UPDATE item_totals t SET ${TAKE_OUT}
    FROM (
      SELECT campaign_id, day, coalesce(item, '') AS item, coalesce(placement, '') AS placement, ${SUMS}
      GROUP BY 1, 2, 3, 4) r
    WHERE (t.campaign_id, t.day, t.item, t.placement) = (r.campaign_id, r.day, r.item, r.placement);

    ALTER TABLE reversals ADD returned numeric, DISABLE TRIGGER append_only;
    UPDATE reversals r
    SET returned = promo + (SELECT coalesce(sum(subtotal), 0) FROM invoices WHERE id = ANY (r.credit_note_ids));
    UPDATE reversals r SET returned = returned + p.cash
    FROM (SELECT advertiser_id, reference, sum(revenue) AS cash FROM postings WHERE kind = 'reversal' GROUP BY 1, 2) p
    WHERE (r.advertiser_id, r.reference) = (p.advertiser_id, p.reference);
    ALTER TABLE reversals ALTER returned SET NOT NULL, ENABLE TRIGGER append_only;
  `;
}
