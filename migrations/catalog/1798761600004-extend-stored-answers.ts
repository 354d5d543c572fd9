import { ForwardMigration } from '../forward-migration';

/** A repeated Idempotency-Key gets its stored answer, which must have the new fields too. */
export class ExtendStoredAnswers1798761600004 extends ForwardMigration {
  protected readonly statements = `
    UPDATE idempotency_keys SET answer = replace(replace(replace(answer::text,
      '"version":', '"suspension":null,"version":'),
      '"delivery":', '"advertiser_suspension":null,"delivery":'),
      '"pacing":', '"all_items":false,"pacing":')::json;

    -- Stored answers are of new campaigns, so a budget is spent only if it is below one unit's cost.
    -- They are edited as text, one piece for each campaign, because jsonb refuses some valid JSON.
    UPDATE idempotency_keys SET answer = (
      SELECT string_agg(replace(piece, '"spend_total":', format(
        '"budget_total_level":"%s","budget_daily_level":"%s","spend_total":',
        CASE WHEN total < unit_cost THEN 'spent' ELSE 'ample' END,
        CASE WHEN daily < unit_cost THEN 'spent' ELSE 'ample' END)), '"pricing_model":' ORDER BY place)
      FROM unnest(string_to_array(answer::text, '"pricing_model":')) WITH ORDINALITY AS pieces (piece, place),
      LATERAL (SELECT
        substring(piece FROM '"budget_total":"([0-9.]+)"')::numeric AS total,
        substring(piece FROM '"budget_daily":"([0-9.]+)"')::numeric AS daily,
        substring(piece FROM '"rate":"([0-9.]+)"')::numeric
          * CASE WHEN piece LIKE '"cpm"%' THEN 0.001 ELSE 1 END AS unit_cost) amounts)::json;
  `;
}
