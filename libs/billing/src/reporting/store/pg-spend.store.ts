import { Calendar, Clock, fromDecimal, mapBatches, type Batches, type Id } from '@adtill/kernel';
import { ReportReader } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { SpendStore, type SpendLine } from '../application/spend.store';
import type { SpendQuestion } from '../domain/spend-question';
import { spendQuery, type SpendRow } from './spend.query';

@Injectable()
export class PgSpendStore implements SpendStore {
  constructor(
    private readonly reader: ReportReader,
    private readonly clock: Clock,
  ) {}

  lines(question: SpendQuestion, onlyAdvertiserId: Id | null): Batches<SpendLine> {
    const today = Calendar.of('UTC').dayOf(this.clock.now());
    return mapBatches(
      this.reader.batches<SpendRow>(spendQuery(question, onlyAdvertiserId, today)),
      toSpendLine,
    );
  }
}

function toSpendLine(row: SpendRow): SpendLine {
  return {
    day: row.day,
    month: row.month,
    advertiserId: row.advertiser_id,
    advertiserName: row.advertiser_name,
    campaignId: row.campaign_id,
    campaignName: row.campaign_name,
    item: row.item,
    placement: row.placement,
    currency: row.currency,
    figures: {
      impressions: BigInt(row.impressions),
      clicks: BigInt(row.clicks),
      conversions: BigInt(row.conversions),
      billed: fromDecimal(row.billed),
      promo: fromDecimal(row.promo),
      reversed: fromDecimal(row.reversed),
      absorbed: fromDecimal(row.absorbed),
      sales: fromDecimal(row.sales),
      reversedEvents: BigInt(row.reversed_events),
      fees: fromDecimal(row.fees),
    },
  };
}
