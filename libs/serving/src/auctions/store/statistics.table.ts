import type { Day, Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Counts } from '../domain/statistics';

interface StatisticsRow extends Counts {
  advertiser_id: Id;
  campaign_id: Id;
  item: string;
  day: Day;
}

export const auctionStatistics = new Table<StatisticsRow>('serving', 'auction_statistics', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    campaign_id: { type: 'uuid', primary: true },
    item: { type: 'text', collation: 'C', primary: true },
    day: { type: 'date', primary: true },
    won: { type: 'bigint' },
    outbid: { type: 'bigint' },
    held: { type: 'bigint' },
    below_floor: { type: 'bigint' },
    not_eligible: { type: 'bigint' },
    estimated: { type: 'boolean' },
  },
  indices: [{ name: 'auction_statistics_by_day', columns: ['day'] }],
});

interface StatisticsWriterRow {
  id: Id;
  last_write: number;
  /** Of counts in that write. The row is removed with them. */
  day: Day;
}

export const statisticsWriters = new Table<StatisticsWriterRow>('serving', 'statistics_writers', {
  columns: {
    id: { type: 'uuid', primary: true },
    last_write: { type: 'bigint' },
    day: { type: 'date' },
  },
});
