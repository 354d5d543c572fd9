import { CreateServing1798761600000 } from './1798761600000-create-serving';
import { CreateAuctionStatistics1798761600060 } from './1798761600060-create-auction-statistics';
import { AddPurchases1798761600070 } from './1798761600070-add-purchases';
import { CreateStatisticsWriters1798761600280 } from './1798761600280-create-statistics-writers';

export const migrations = [
  CreateServing1798761600000,
  CreateAuctionStatistics1798761600060,
  AddPurchases1798761600070,
  CreateStatisticsWriters1798761600280,
];
