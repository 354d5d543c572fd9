import type { AsValue, Day, Id, Month } from '@adtill/kernel';
import { allOf, identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { unfinishedTotals } from '../../adjustments/store/unfinished.table';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { currencyTotals, dailyTotals, itemTotals } from '../../campaigns/store/totals.table';
import { accounts, buyers } from '../../ledger/store/account.table';
import { movements } from '../../ledger/store/movement.table';
import type { SpendFigures } from '../domain/performance';
import type { SpendGroup, SpendQuestion } from '../domain/spend-question';
import { equalIfGiven, within } from './conditions';
import { campaignSumsQuery, contendersQuery, isRecent } from './top-campaigns.query';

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

export function spendQuery(question: SpendQuestion, onlyAdvertiserId: Id | null, today: Day): Sql {
  const { groupBy, top } = question;
  const names = groupBy.flatMap((group) => NAMES[group] ?? []);
  const named = sql`
    SELECT ${list([sql`s.*`, ...names.map(({ name, value }) => sql`${value} AS ${name}`)])}
    FROM ${names.reduce((from, { join }) => sql`${from} ${join}`, sql`(${sums(question, onlyAdvertiserId, today)}) s`)}`;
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

/** Each source is filtered and summed before they are united, because they may be on different servers. */
function sums(question: SpendQuestion, onlyAdvertiserId: Id | null, today: Day): Sql {
  const keys = [
    ...question.groupBy.map((group) => KEYS[group]),
    { name: sql`currency`, value: sql`t.currency` },
  ];
  const totals = list(FIGURES.map((name) => sql`sum(t.${name}) AS ${name}`));
  const filter = allOf(
    equalIfGiven(sql`t.advertiser_id`, onlyAdvertiserId),
    equalIfGiven(sql`t.advertiser_id`, question.advertiserId),
    equalIfGiven(sql`t.campaign_id`, question.campaignId),
    equalIfGiven(sql`t.item`, question.item),
    question.items && sql`t.item = ANY(${question.items})`,
    equalIfGiven(sql`t.placement`, question.placement),
    equalIfGiven(sql`t.currency`, question.currency),
  );
  const parts = [...sources(question, onlyAdvertiserId, today), fees(question)].map(
    (source) => sql`
      SELECT ${list(keys.map(({ name, value }) => sql`${value} AS ${name}`))}, ${totals}
      FROM (${source}) t WHERE ${filter} GROUP BY ${list(keys.map(({ value }) => value))}`,
  );
  const names = list(keys.map(({ name }) => name));
  return sql`
    SELECT ${names}, ${totals} FROM (${joinSql(parts, ' UNION ALL ')}) t GROUP BY ${names}
    HAVING NOT (${allOf(...FIGURES.map((name) => sql`sum(t.${name}) = 0`))})`;
}

/** The period's rows of the coarsest totals that answer the question. */
function sources(question: SpendQuestion, onlyAdvertiserId: Id | null, today: Day): Sql[] {
  const { groupBy, period, top, advertiserId, campaignId, item, items, placement } = question;
  const scope = [onlyAdvertiserId, advertiserId, campaignId, item, items, placement];
  const isOfAll = scope.every((filter) => filter === null);
  const figures = list(EVENT_FIGURES);
  const inPeriod = within(sql`day`, period);
  if (isOfAll && groupBy.every((group) => group === 'day' || group === 'month'))
    return [
      sql`SELECT currency, day, ${figures}, 0 AS fees FROM ${currencyTotals} WHERE ${inPeriod}`,
    ];
  if (isOfAll && top !== null && groupBy.join() === 'campaign' && isRecent(period, today)) {
    const totals = list(EVENT_FIGURES.map((name) => sql`sum(${name}) AS ${name}`));
    return [
      sql`
        SELECT currency, t.*, 0 AS fees
        FROM (${contendersQuery(period, top)}) c, LATERAL (${campaignSumsQuery(period, totals)}) t`,
    ];
  }

  const from = (table: Sql, columns: Sql): Sql => sql`
    SELECT currency, advertiser_id, campaign_id, day, ${columns}, 0 AS fees FROM ${table} JOIN ${accounts} USING (advertiser_id)
    WHERE ${inPeriod} AND ${restOfKey(onlyAdvertiserId ?? advertiserId, campaignId)}`;
  const noItem = sql`'' COLLATE "C" AS item, '' COLLATE "C" AS placement`;
  const named = from(sql`${itemTotals}`, sql`item, placement, ${figures}`);
  if (item !== null || items !== null || placement !== null) return [named];
  const days = from(sql`${dailyTotals}`, sql`${noItem}, ${figures}`);
  if (!groupBy.includes('item') && !groupBy.includes('placement')) return [days];
  // Events that name neither have no row of their own: they are the days less all the items.
  const negated = list(EVENT_FIGURES.map((name) => sql`-${name} AS ${name}`));
  // The items have already lost the events of an unfinished reversal.
  const unfinished = from(sql`${unfinishedTotals}`, sql`${noItem}, ${figures}`);
  return [named, days, unfinished, from(sql`${itemTotals}`, sql`${noItem}, ${negated}`)];
}

/** The totals' keys reach a day only after both the advertiser and the campaign. This gives the one that is missing. */
function restOfKey(advertiserId: Id | null, campaignId: Id | null): Sql {
  if (advertiserId !== null && campaignId === null)
    return sql`campaign_id = ANY(ARRAY(SELECT id FROM ${campaigns} WHERE advertiser_id = ${advertiserId}))`;
  if (advertiserId === null && campaignId !== null)
    return sql`advertiser_id = (SELECT advertiser_id FROM ${campaigns} WHERE id = ${campaignId})`;
  return sql`true`;
}

/** Rows in the shape of the totals. A fee has no item or placement, and may have no campaign. */
function fees({ groupBy, period }: SpendQuestion): Sql {
  return sql`
    SELECT currency, advertiser_id, campaign_id, date AS day, '' COLLATE "C" AS item, '' COLLATE "C" AS placement,
      ${list(EVENT_FIGURES.map((name) => sql`0 AS ${name}`))}, CASE kind WHEN 'fee' THEN amount ELSE -amount END AS fees
    FROM ${movements} JOIN ${accounts} USING (advertiser_id)
    WHERE ${allOf(
      sql`kind IN ('fee', 'fee_void')`,
      within(sql`date`, period),
      groupBy.includes('campaign') ? sql`campaign_id IS NOT NULL` : null,
    )}`;
}
