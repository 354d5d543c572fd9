import {
  mapBatches,
  pageOf,
  type Batches,
  type Id,
  type Page,
  type PageRequest,
  type Period,
} from '@adtill/kernel';
import { Database, ReportReader, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { campaigns, toRevision, type TermsRow } from '../../campaigns/store/campaign.table';
import { toCharge, type EventRow } from '../../charging/store/event.table';
import { accounts } from '../../ledger/store/account.table';
import {
  EventLogStore,
  type EventFilter,
  type LoggedCampaign,
} from '../application/event-log.store';
import type { ExplainedCharge } from '../application/get-charge';
import { formatEventPosition, type EventPosition } from '../domain/event-position';
import { daysWithKindQuery, eventsQuery } from './event-log.query';

type PricedEventRow = EventRow & TermsRow & Pick<ExplainedCharge, 'reversal'>;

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
    const narrowed = await this.narrow(campaign, filter);
    if (!narrowed) return { items: [], next: null };
    const rows = await this.reader.query<PricedEventRow>(
      sql`${eventsQuery(campaign, narrowed, page)} LIMIT ${page.limit + 1}`,
    );
    const charges = rows.map((row) => toExplained(campaign, row));
    return pageOf(charges, page.limit, ({ charge }) => formatEventPosition(charge));
  }

  async *all(
    campaign: LoggedCampaign,
    filter: EventFilter,
    order: 'asc' | 'desc',
  ): Batches<ExplainedCharge> {
    const narrowed = await this.narrow(campaign, filter);
    if (!narrowed) return;
    const query = eventsQuery(campaign, narrowed, { after: null, order });
    yield* mapBatches(this.reader.batches<PricedEventRow>(query), (row) =>
      toExplained(campaign, row),
    );
  }

  /** Leaves out the days at both ends that lack the kind; null if all do. Conversions have an index instead. */
  private async narrow(campaign: LoggedCampaign, filter: EventFilter): Promise<EventFilter | null> {
    const { kind } = filter;
    if (kind === null || kind === 'conversion') return filter;
    const [period] = await this.reader.query<Period>(
      daysWithKindQuery(campaign, filter.period, kind),
    );
    return period ? { kind, period } : null;
  }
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
