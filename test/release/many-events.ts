/**
 * SQL that adds an impression for each row of `ids` to a database of format 1. They are like its event
 * `click-1`, whose campaign pays for clicks, so they cost nothing and the books still agree.
 */
export const addImpressions = (ids: string) => `
  WITH model AS (SELECT * FROM billing.events WHERE id = 'click-1'),
  added AS (
    INSERT INTO billing.events (occurred_at, recorded_at, day, revision, quantity, advertiser_id, campaign_id,
      time_given, id, kind, billed, absorbed)
    SELECT occurred_at, recorded_at, day, revision, 1, advertiser_id, campaign_id, false, given.id, 'impression', 0, 0
    FROM model, (${ids}) given (id) RETURNING 1)
  UPDATE billing.daily_totals t SET impressions = impressions + (SELECT count(*) FROM added)
  FROM model WHERE (t.campaign_id, t.day, t.billing_month) = (model.campaign_id, model.day, to_char(model.day, 'YYYY-MM'))`;

export const randomIds = (count: number) =>
  `SELECT gen_random_uuid()::text FROM generate_series(1, ${count})`;
