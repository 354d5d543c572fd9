import {
  addDays,
  daysBetween,
  mapBatches,
  pageOf,
  type Batches,
  type Day,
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
import {
  nextDaysQuery,
  outerDaysQuery,
  type DaysWithKind,
  type Walk,
} from './days-with-kind.query';
import { eventsQuery } from './event-log.query';

type PricedEventRow = EventRow & TermsRow & Pick<ExplainedCharge, 'reversal'>;

/** In days. A busy campaign fills a page at once, and for a quiet one the number is multiplied. */
const LOOK_AHEAD = { atFirst: 7, factor: 4 };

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
    const [campaign] = await this.db.query<LoggedCampaign>(
      sql`
      SELECT id, advertiser_id AS "advertiserId", currency, pricing_model AS "pricingModel"
      FROM ${campaigns} c JOIN ${accounts} USING (advertiser_id)
      WHERE id = ${id} AND NOT c.deleted`,
      { prepare: true },
    );
    return campaign ?? null;
  }

  async page(
    campaign: LoggedCampaign,
    filter: EventFilter,
    page: PageRequest<EventPosition>,
  ): Promise<Page<ExplainedCharge>> {
    const rows: PricedEventRow[] = [];
    for await (const period of this.periodsToRead(campaign, filter, page)) {
      const query = eventsQuery(campaign, { ...filter, period }, page);
      const wanted = page.limit + 1 - rows.length;
      rows.push(...(await this.reader.query<PricedEventRow>(sql`${query} LIMIT ${wanted}`)));
      if (rows.length > page.limit) break;
    }
    const charges = rows.map((row) => toExplained(campaign, row));
    return pageOf(charges, page.limit, ({ charge }) => formatEventPosition(charge));
  }

  async *all(
    campaign: LoggedCampaign,
    filter: EventFilter,
    order: 'asc' | 'desc',
  ): Batches<ExplainedCharge> {
    // An export is one statement, so that it shows one moment. It can skip days only at its ends.
    const wanted = daysWithKind(campaign, filter);
    const [period] = wanted
      ? await this.reader.query<Period>(outerDaysQuery(wanted))
      : [filter.period];
    if (!period) return;
    const query = eventsQuery(campaign, { ...filter, period }, { after: null, order });
    yield* mapBatches(this.reader.batches<PricedEventRow>(query), (row) =>
      toExplained(campaign, row),
    );
  }

  /** The parts of the period that can have events of the kind, from the page's cursor on. */
  private async *periodsToRead(
    campaign: LoggedCampaign,
    filter: EventFilter,
    { after, order }: PageRequest<EventPosition>,
  ): AsyncGenerator<Period> {
    const wanted = daysWithKind(campaign, filter);
    if (!wanted) {
      yield filter.period;
      return;
    }
    let walk: Walk = { order, start: after?.day ?? null, days: LOOK_AHEAD.atFirst };
    for (;;) {
      const [period] = await this.reader.query<{ from: Day; to: Day }>(nextDaysQuery(wanted, walk));
      if (!period) return;
      yield period;
      const { from, to } = period;
      const start = order === 'asc' ? addDays(to, 1) : addDays(from, -1);
      walk = { order, start, days: LOOK_AHEAD.factor * (daysBetween(from, to) + 1) };
    }
  }
}

/** Null if the daily totals need not be asked. Conversions have an index of their own. */
function daysWithKind(
  campaign: LoggedCampaign,
  { kind, period }: EventFilter,
): DaysWithKind | null {
  return kind === null || kind === 'conversion' ? null : { campaign, period, kind };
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
