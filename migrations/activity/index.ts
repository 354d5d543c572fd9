import { CreateActivity1798675200000 } from './1798675200000-create-activity';
import { InstallQueue1798675200000 } from './1798675200000-install-queue';
import { CreateWebhookStates1798761600000 } from './1798761600000-create-webhook-states';
import { AddActivitySubscriptions1798761600010 } from './1798761600010-add-subscriptions';
import { CreateEmails1798761600140 } from './1798761600140-create-emails';
import { AddWebhookVersions1798761600195 } from './1798761600195-add-webhook-versions';
import { IndexLists1798761600196 } from './1798761600196-index-lists';
import { AddActivitySearchText1798761600205 } from './1798761600205-add-search-text';
import { QueueDeliveriesByRow1798761600250 } from './1798761600250-queue-deliveries-by-row';
import { RemoveQueue1798761600251 } from './1798761600251-remove-queue';
import { IndexPeriods1798761600254 } from './1798761600254-index-periods';

export const migrations = [
  CreateActivity1798675200000,
  CreateWebhookStates1798761600000,
  AddActivitySubscriptions1798761600010,
  CreateEmails1798761600140,
  AddWebhookVersions1798761600195,
  IndexLists1798761600196,
  AddActivitySearchText1798761600205,
  QueueDeliveriesByRow1798761600250,
  IndexPeriods1798761600254,
];
export const queueMigrations = [InstallQueue1798675200000, RemoveQueue1798761600251];
