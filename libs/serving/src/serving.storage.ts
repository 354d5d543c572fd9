import { ContextStorage, outboxTables } from '@adtill/platform';
import { migrations } from '@migrations/serving';
import { auctionStatistics, statisticsWriters } from './auctions/store/statistics.table';
import { attributableClicks } from './purchases/store/click.table';
import { conversions } from './purchases/store/conversion.table';
import { purchaseReturns, purchases } from './purchases/store/purchase.table';
import { linkSecrets, visitorClicks } from './store/serving.table';

export const outbox = outboxTables('serving');

export const servingStorage = new ContextStorage(
  'serving',
  [
    auctionStatistics,
    statisticsWriters,
    linkSecrets,
    visitorClicks,
    attributableClicks,
    purchases,
    purchaseReturns,
    conversions,
    ...outbox,
  ],
  migrations,
  // It takes over the tables of release 0.1.0 before billing's migration looks for them.
  { migratesFirst: true },
);
