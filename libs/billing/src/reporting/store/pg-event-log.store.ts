import {
  mapBatches,
  pageOf,
  type Batches,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, packText, ReportReader, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { reversals, reversedEvents } from '../../adjustments/store/reversal.table';
import { campaigns, terms, toRevision, type TermsRow } from '../../campaigns/store/campaign.table';
import { readableEvents, toCharge, type EventRow } from '../../charging/store/event.table';
import { accounts } from '../../ledger/store/account.table';
import {
  EventLogStore,
  type EventFilter,
  type LoggedCampaign,
} from '../application/event-log.store';
import type { ExplainedCharge } from '../application/get-charge';
import { formatEventPosition, type EventPosition } from '../domain/event-position';
import { allOf, equalIfGiven, within } from './conditions';

type PricedEventRow = EventRow & TermsRow & Pick<ExplainedCharge, 'reversal'>;
type Seek = Omit<PageRequest<EventPosition>, 'limit'>;

@Injectable()
export class PgEventLogStore extends EventLogStore {
  constructor(
    private readonly db: Database,
    private readonly reader: ReportReader,
  ) {
    super();
  }

  /** From the primary, because it decides who may see the events. */
  async findCampaign(id: Id): Promise<LoggedCampaign | null> {
    const [campaign] = await this.db.query<LoggedCampaign>(sql`
      SELECT id, advertiser_id AS "advertiserId", currency, pricing_model AS "pricingModel"
      FROM ${campaigns} c JOIN ${accounts} USING (advertiser_id)
      WHERE id = ${id} AND NOT c.deleted`);
    return campaign ?? null;
  }

  async page(
    campaign: LoggedCampaign,
    filter: EventFilter,
    page: PageRequest<EventPosition>,
  ): Promise<Page<ExplainedCharge>> {
    const rows = await this.reader.query<PricedEventRow>(
      sql`${eventsQuery(campaign.id, filter, page)} LIMIT ${page.limit + 1}`,
    );
    const charges = rows.map((row) => toExplained(campaign, row));
    return pageOf(charges, page.limit, ({ charge }) => formatEventPosition(charge));
  }

  all(
    campaign: LoggedCampaign,
    filter: EventFilter,
    order: 'asc' | 'desc',
  ): Batches<ExplainedCharge> {
    const query = eventsQuery(campaign.id, filter, { after: null, order });
    return mapBatches(this.reader.batches<PricedEventRow>(query), (row) =>
      toExplained(campaign, row),
    );
  }
}

function eventsQuery(campaignId: Id, { period, kind }: EventFilter, seek: Seek): Sql {
  const direction = seek.order === 'asc' ? sql`ASC` : sql`DESC`;
  return sql`
    SELECT *, (
      SELECT json_build_object('id', r.id, 'reason', r.reason)
      FROM ${reversedEvents} x JOIN ${reversals} r ON r.id = x.reversal_id
      WHERE (x.advertiser_id, x.packed_id) = (e.advertiser_id, e.packed_id)) AS reversal
    FROM ${readableEvents} e JOIN ${terms} USING (campaign_id, revision)
    WHERE ${allOf(sql`campaign_id = ${campaignId}`, equalIfGiven(sql`kind`, kind), rest(period, seek))}
    ORDER BY day ${direction}, recorded_at ${direction}, packed_id ${direction}`;
}

/**
 * The part of the period after the cursor. Where the cursor is the tighter bound, the period's own
 * is left out, or the index scan might start from it.
 */
function rest({ from, to }: EventFilter['period'], { after, order }: Seek): Sql {
  if (after === null) return within(sql`day`, { from, to });
  const position = sql`(${after.day}, ${after.recordedAt}, ${packText(after.id)})`;
  return order === 'asc'
    ? allOf(
        sql`(day, recorded_at, packed_id) > ${position}`,
        within(sql`day`, { from: from && from > after.day ? from : null, to }),
      )
    : allOf(
        sql`(day, recorded_at, packed_id) < ${position}`,
        within(sql`day`, { from, to: to && to < after.day ? to : null }),
      );
}

function toExplained(
  { currency, pricingModel }: LoggedCampaign,
  row: PricedEventRow,
): ExplainedCharge {
  return {
    charge: toCharge(row),
    currency,
    pricingModel,
    revision: toRevision(row),
    reversal: row.reversal,
  };
}
