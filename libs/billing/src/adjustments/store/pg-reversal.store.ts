import {
  fromDecimal,
  optional,
  pageOf,
  type Day,
  type Id,
  type Month,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, identifier, joinSql, seek, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { campaigns } from '../../campaigns/store/campaign.table';
import { dailyTotals, itemTotals } from '../../campaigns/store/totals.table';
import { BILLING_MONTH, events } from '../../charging/store/event.table';
import type { ReversedUsage } from '../domain/reversed-usage';
import { ReversalStore } from '../application/reversal.store';
import { EFFECT_ON_TOTALS, type Adjustment } from '../domain/effect-on-totals';
import type { Reversal, Selection } from '../domain/reversal';
import {
  reversals,
  reversedEvents,
  toReversal,
  toReversalRow,
  type ReversalRow,
} from './reversal.table';

/** A period may hold millions of events, and they are reversed in one statement. */
const REVERSAL_TIMEOUT_MS = 10 * 60_000;

const SUMS = sql`sum(units) AS units, sum(billed) AS billed, sum(promo) AS promo`;
const ADJUST_FIGURES = joinSql(
  Object.entries(EFFECT_ON_TOTALS).map(([figure, adjustment]) => adjust(figure, adjustment)),
  ', ',
);

interface ReversedRow {
  campaign_id: Id;
  billing_month: Month;
  month: Month;
  last_day: Day;
  events: number;
  units: string;
  billed: string;
  promo: string;
}

@Injectable()
export class PgReversalStore implements ReversalStore {
  private readonly reversals = this.db.repository(reversals);
  private readonly reversedEvents = this.db.repository(reversedEvents);

  constructor(private readonly db: Database) {}

  async add(reversal: Reversal): Promise<void> {
    await this.reversals.insert(toReversalRow(reversal));
  }

  async findByReference(advertiserId: Id, reference: string): Promise<Reversal | null> {
    return optional(
      await this.reversals.findOneBy({ advertiser_id: advertiserId, reference }),
      toReversal,
    );
  }

  async findForEvent(advertiserId: Id, eventId: string): Promise<Reversal | null> {
    const marked = await this.reversedEvents.findOneBy({
      advertiser_id: advertiserId,
      event_id: eventId,
    });
    return marked && toReversal(await this.reversals.findOneByOrFail({ id: marked.reversal_id }));
  }

  async list(advertiserId: Id, page: PageRequest<Id>): Promise<Page<Reversal>> {
    const found = await this.reversals.find(
      seek<ReversalRow>('id', page, { advertiser_id: advertiserId }),
    );
    return pageOf(found.map(toReversal), page.limit, ({ id }) => id);
  }

  async unknownEvents(advertiserId: Id, eventIds: readonly string[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(sql`
      SELECT id FROM unnest(${eventIds}::text[]) AS wanted (id)
      WHERE (SELECT true FROM ${events} e WHERE e.advertiser_id = ${advertiserId} AND e.id = wanted.id) IS NULL`);
    return rows.map(({ id }) => id);
  }

  async reverseEvents(
    advertiserId: Id,
    selection: Selection,
    reversalId: Id,
  ): Promise<ReversedUsage[]> {
    const rows = await this.db.query<ReversedRow>(
      sql`
      WITH picked AS MATERIALIZED (
        SELECT id, campaign_id, day, ${BILLING_MONTH} AS billing_month, coalesce(item, '') AS item,
          coalesce(placement, '') AS placement, quantity AS units, billed, coalesce(promo, 0) AS promo
        FROM (${selected(advertiserId, selection)}) e
        WHERE billed > 0
          AND (SELECT true FROM ${reversedEvents} r WHERE (r.advertiser_id, r.event_id) = (e.advertiser_id, e.id)) IS NULL),
      marked AS (
        INSERT INTO ${reversedEvents} (advertiser_id, event_id, reversal_id)
        SELECT ${advertiserId}::uuid, id, ${reversalId}::uuid FROM picked),
      days AS (
        UPDATE ${dailyTotals} t SET ${ADJUST_FIGURES}
        FROM (SELECT campaign_id, day, billing_month, ${SUMS} FROM picked GROUP BY 1, 2, 3) r
        WHERE (t.campaign_id, t.day, t.billing_month) = (r.campaign_id, r.day, r.billing_month)),
      items AS (
        UPDATE ${itemTotals} t SET ${ADJUST_FIGURES}
        FROM (SELECT campaign_id, day, item, placement, ${SUMS} FROM picked GROUP BY 1, 2, 3, 4) r
        WHERE (t.campaign_id, t.day, t.item, t.placement) = (r.campaign_id, r.day, r.item, r.placement)),
      budgets AS (
        UPDATE ${campaigns} t SET ${adjust('spend_total', EFFECT_ON_TOTALS.billed)}
        FROM (SELECT campaign_id, ${SUMS} FROM picked GROUP BY 1) r WHERE t.id = r.campaign_id)
      SELECT billing_month, campaign_id, to_char(day, 'YYYY-MM') AS month, max(day) AS last_day, count(*)::integer AS events, ${SUMS}
      FROM picked GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`,
      { timeoutMs: REVERSAL_TIMEOUT_MS },
    );
    return rows.map((row) => ({
      campaignId: row.campaign_id,
      billingMonth: row.billing_month,
      month: row.month,
      lastDay: row.last_day,
      eventCount: row.events,
      units: BigInt(row.units),
      cash: fromDecimal(row.billed) - fromDecimal(row.promo),
      promo: fromDecimal(row.promo),
    }));
  }
}

/** Sets a column of the totals `t` from the sums `r`. */
function adjust(column: string, [sign, sum]: Adjustment): Sql {
  const operator = sign === 'plus' ? sql`+` : sql`-`;
  return sql`${identifier(column)} = t.${identifier(column)} ${operator} r.${identifier(sum)}`;
}

function selected(advertiserId: Id, selection: Selection): Sql {
  if ('campaignId' in selection) {
    return sql`SELECT * FROM ${events} WHERE campaign_id = ${selection.campaignId} AND day BETWEEN ${selection.from} AND ${selection.to}`;
  }
  return sql`
    SELECT found.* FROM unnest(${selection.eventIds}::text[]) AS wanted (id),
    LATERAL (SELECT * FROM ${events} e WHERE e.advertiser_id = ${advertiserId} AND e.id = wanted.id LIMIT 1) found`;
}
