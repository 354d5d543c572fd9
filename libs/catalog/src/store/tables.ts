import { ContextStorage, outboxTable } from '@adtill/platform';
import { migrations } from '@migrations/catalog';
import { advertisers } from './advertiser.table';
import { campaigns } from './campaign.table';
import { floors } from './floor.table';
import { idempotencyKeys } from './idempotency.table';

export const outbox = outboxTable('catalog');

export const catalogStorage = new ContextStorage(
  'catalog',
  [advertisers, campaigns, floors, idempotencyKeys, outbox],
  migrations,
);
