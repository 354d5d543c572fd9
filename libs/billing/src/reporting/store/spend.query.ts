import type { AsValue, Day, Id, Month } from '@adtill/kernel';
import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { unfinishedTotals } from '../../adjustments/store/unfinished.table';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { currencyTotals, dailyTotals, itemTotals } from '../../campaigns/store/totals.table';
import { accounts, buyers } from '../../ledger/store/account.table';
import { movements } from '../../ledger/store/movement.table';
import type { SpendFigures } from '../domain/performance';
import type { SpendGroup, SpendQuestion } from '../domain/spend-question';
import { allOf, equalIfGiven, within } from './conditions';
import { contendersQuery } from './top-campaigns.query';

export interface SpendRow extends Record<keyof AsValue<SpendFigures>, string> {
  day?: Day;
  month?: Month;
  advertiser_id?: Id;
  advertiser_name?: string;
  campaign_id?: Id;
  campaign_name?: string;
  item?: string | null;
  placement?: string | null;
  currency: string;
}

/** The columns that are read from both totals tables. */
const EVENT_FIGURES = (
  [
    'impressions',
    'clicks',
    'conversions',
    'billed',
    'promo',
    'reversed',
    'absorbed',
    'sales',
    'reversed_events',
  ] satisfies (keyof SpendRow)[]
).map(identifier);
const FIGURES = [...EVENT_FIGURES, sql`fees`];

/** For each group, the expression to group by and the name of its column. */
const KEYS: Readonly<Record<SpendGroup, { name: Sql; value: Sql }>> = {
  day: { name: sql`day`, value: sql`t.day` },
  month: { name: sql`month`, value: sql`to_char(t.day::timestamp, 'YYYY-MM')` },
  advertiser: { name: sql`advertiser_id`, value: sql`t.advertiser_id` },
  campaign: { name: sql`campaign_id`, value: sql`t.campaign_id` },
  item: { name: sql`item`, value: sql`nullif(t.item, '')` },
  placement: { name: sql`placement`, value: sql`nullif(t.placement, '')` },
};

/** Names are looked up after summing, for far fewer rows. */
const NAMES: Readonly<Partial<Record<SpendGroup, { name: Sql; value: Sql; join: Sql }>>> = {
  advertiser: {
    name: sql`advertiser_name`,
    value: sql`b.name`,
    join: sql`JOIN ${buyers} b ON b.advertiser_id = s.advertiser_id`,
  },
  campaign: {
    name: sql`campaign_name`,
    value: sql`present.name`,
    join: sql`
      JOIN (SELECT id, name FROM ${campaigns} c JOIN ${terms} t
            ON t.campaign_id = c.id AND t.revision = c.revision) present
      ON present.id = s.campaign_id`,
  },
};

const list = (parts: readonly Sql[]): Sql => joinSql(parts, ', ');

export function spendQuery(question: SpendQuestion, onlyAdvertiserId: Id | null): Sql {
  const { groupBy, top } = question;
  const names = groupBy.flatMap((group) => NAMES[group] ?? []);
  const named = sql`
    SELECT ${list([sql`s.*`, ...names.map(({ name, value }) => sql`${value} AS ${name}`)])}
    FROM ${names.reduce((from, { join }) => sql`${from} ${join}`, sql`(${sums(question, onlyAdvertiserId)}) s`)}`;
  const order = list([
    ...groupBy.flatMap((group) => [NAMES[group]?.name ?? [], KEYS[group].name].flat()),
    sql`currency`,
  ]);
  if (top === null) return sql`SELECT * FROM (${named}) named ORDER BY ${order}`;
  // Amounts of two currencies cannot be compared, so each has its own ranking.
  return sql`
    SELECT * FROM (
      SELECT *, row_number() OVER (PARTITION BY currency ORDER BY billed DESC, ${order}) AS place
      FROM (${named}) named
    ) ranked
    WHERE place <= ${top} ORDER BY currency, place`;
}

function sums(question: SpendQuestion, onlyAdvertiserId: Id | null): Sql {
  const keys = [
    ...question.groupBy.map((group) => KEYS[group]),
    { name: sql`currency`, value: sql`t.currency` },
  ];
  return sql`
    SELECT ${list(keys.map(({ name, value }) => sql`${value} AS ${name}`))},
           ${list(FIGURES.map((name) => sql`sum(t.${name}) AS ${name}`))}
    FROM (${eventRows(question, onlyAdvertiserId)} UNION ALL ${fees(question)}) t
    WHERE ${allOf(
      within(sql`t.day`, question.period),
      equalIfGiven(sql`t.advertiser_id`, onlyAdvertiserId),
      equalIfGiven(sql`t.advertiser_id`, question.advertiserId),
      equalIfGiven(sql`t.campaign_id`, question.campaignId),
      equalIfGiven(sql`t.item`, question.item),
      question.items && sql`t.item = ANY(${question.items})`,
      equalIfGiven(sql`t.placement`, question.placement),
      equalIfGiven(sql`t.currency`, question.currency),
    )}
    GROUP BY ${list(keys.map(({ value }) => value))}
    HAVING NOT (${allOf(...FIGURES.map((name) => sql`sum(t.${name}) = 0`))})`;
}

/** Reads the coarsest totals that answer the question. */
function eventRows(question: SpendQuestion, onlyAdvertiserId: Id | null): Sql {
  const { groupBy, period, top, advertiserId, campaignId, item, items, placement } = question;
  const scope = [onlyAdvertiserId, advertiserId, campaignId, item, items, placement];
  const isOfAll = scope.every((filter) => filter === null);
  if (isOfAll && groupBy.every((group) => group === 'day' || group === 'month')) {
    return sql`
      SELECT currency, NULL::uuid AS advertiser_id, NULL::uuid AS campaign_id, day, '' AS item, '' AS placement,
        ${list(EVENT_FIGURES)}, 0 AS fees
      FROM ${currencyTotals}`;
  }
  const isRanking = isOfAll && top !== null && groupBy.join() === 'campaign';
  return sql`
    SELECT currency, t.*, 0 AS fees
    FROM (${totals(question)}) t JOIN ${campaigns} c ON (c.advertiser_id, c.id) = (t.advertiser_id, t.campaign_id)
    JOIN ${accounts} a ON a.advertiser_id = c.advertiser_id
    ${isRanking ? sql`WHERE c.id = ANY(ARRAY(${contendersQuery(period, top)}))` : sql``}`;
}

/** Rows that add up to the daily totals, with items and placements if the question needs them. */
function totals({ groupBy, item, items: only, placement }: SpendQuestion): Sql {
  const figures = list(EVENT_FIGURES);
  const items = sql`SELECT advertiser_id, campaign_id, day, item, placement, ${figures} FROM ${itemTotals}`;
  if (item !== null || only !== null || placement !== null) return items;
  const days = sql`SELECT advertiser_id, campaign_id, day, '' AS item, '' AS placement, ${figures} FROM ${dailyTotals}`;
  if (!groupBy.includes('item') && !groupBy.includes('placement')) return days;
  // Events that name neither have no row of their own: they are the days less all the items.
  const negated = list(EVENT_FIGURES.map((name) => sql`-${name}`));
  const lessItems = sql`SELECT advertiser_id, campaign_id, day, '', '', ${negated} FROM ${itemTotals}`;
  // The items have already lost the events of an unfinished reversal.
  const unfinished = sql`SELECT advertiser_id, campaign_id, day, '', '', ${figures} FROM ${unfinishedTotals}`;
  return joinSql([items, days, unfinished, lessItems], ' UNION ALL ');
}

/** Rows in the shape of the totals. A fee has no item or placement, and may have no campaign. */
function fees({ groupBy }: SpendQuestion): Sql {
  return sql`
    SELECT currency, advertiser_id, campaign_id, date, '', '', ${list(EVENT_FIGURES.map(() => sql`0`))},
      CASE kind WHEN 'fee' THEN amount ELSE -amount END
    FROM ${movements} JOIN ${accounts} USING (advertiser_id)
    WHERE ${allOf(sql`kind IN ('fee', 'fee_void')`, groupBy.includes('campaign') ? sql`campaign_id IS NOT NULL` : null)}`;
}
