import { ContextStorage, outboxTables } from '@adtill/platform';
import { migrations } from '@migrations/catalog';
import { bids, itemChanges, items } from './items/store/item.table';
import { advertisers } from './store/advertiser.table';
import { campaigns } from './store/campaign.table';
import { floors } from './store/floor.table';
import { idempotencyKeys } from './store/idempotency.table';

export const outbox = outboxTables('catalog');

export const catalogStorage = new ContextStorage(
  'catalog',
  [advertisers, campaigns, floors, idempotencyKeys, items, bids, itemChanges, ...outbox],
  migrations,
);
