import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { FIGURES } from '../../campaigns/store/totals.table';
import { BILLING_MONTH } from '../../charging/store/event.table';

/** The figures that a group of events, each with `is_reversed`, adds to the totals. */
export const FIGURES_OF_EVENTS = sql`
  coalesce(sum(quantity) FILTER (WHERE kind = 'impression' AND NOT is_reversed), 0) AS impressions,
  coalesce(sum(quantity) FILTER (WHERE kind = 'click' AND NOT is_reversed), 0) AS clicks,
  coalesce(sum(quantity) FILTER (WHERE kind = 'conversion' AND NOT is_reversed), 0) AS conversions,
  coalesce(sum(quantity) FILTER (WHERE billed > 0 AND NOT is_reversed), 0) AS units,
  coalesce(sum(billed) FILTER (WHERE NOT is_reversed), 0) AS billed,
  coalesce(sum(promo) FILTER (WHERE NOT is_reversed), 0) AS promo,
  coalesce(sum(billed) FILTER (WHERE is_reversed), 0) AS reversed,
  coalesce(sum(quantity) FILTER (WHERE is_reversed), 0) AS reversed_events,
  sum(absorbed) AS absorbed,
  coalesce(sum(value) FILTER (WHERE kind = 'conversion' AND NOT is_reversed), 0) AS sales`;

export const MONTH = sql`to_char(day, 'YYYY-MM') COLLATE "C"`;

// A checksum weighs each row's figures by a hash of its key. It is a sum, so events give the same
// one as their totals, in whatever parts they are added. Stored checksums depend on every number here.
const MIXED_FIGURES = sql`(
  impressions * 1009.0 + clicks * 2003.0 + conversions * 3001.0 + units * 4001.0 + billed * 5003 + promo * 6007
  + reversed * 7001 + reversed_events * 8009.0 + absorbed * 9001 + sales * 10007)`;
const DAY = sql`to_char(day, 'YYYY-MM-DD')`;

function checksumBy(key: Sql): Sql {
  const weight = sql`('x' || encode(substr(sha256(convert_to(${key}, 'UTF8')), 1, 4), 'hex'))::bit(32)::bigint`;
  return sql`sum(${weight} * ${MIXED_FIGURES})`;
}

export const DAYS_CHECKSUM = checksumBy(DAY);
export const ITEMS_CHECKSUM = checksumBy(sql`${DAY} || length(item) || ' ' || item || placement`);

export function sumsOf(columns: readonly string[]): Sql {
  return joinSql(
    columns.map(identifier).map((column) => sql`sum(${column}) AS ${column}`),
    ', ',
  );
}

/** Rows like those of `archivedTotals`, column for column, from a query of events with `is_reversed`. */
export function totalsOfEvents(events: Sql): Sql {
  return sql`
    SELECT advertiser_id, campaign_id, ${MONTH} AS month, billing_month, revision,
      ${sumsOf(['event_count', ...FIGURES, 'posted_promo'])},
      ${DAYS_CHECKSUM} AS days_checksum,
      coalesce(${ITEMS_CHECKSUM} FILTER (WHERE item <> '' OR placement <> ''), 0) AS items_checksum,
      ${sumsOf(['postings_checksum'])}
    FROM (
      SELECT advertiser_id, campaign_id, day, ${BILLING_MONTH} AS billing_month, revision,
        coalesce(item, '') AS item, coalesce(placement, '') AS placement,
        count(*) AS event_count, ${FIGURES_OF_EVENTS}, coalesce(sum(promo), 0) AS posted_promo,
        coalesce(sum(posting_number * billed), 0) AS postings_checksum
      FROM (${events}) marked GROUP BY 1, 2, 3, 4, 5, 6, 7) items
    GROUP BY 1, 2, 3, 4, 5`;
}
