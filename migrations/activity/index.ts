import { CreateActivity1798675200000 } from './1798675200000-create-activity';
import { InstallQueue1798675200000 } from './1798675200000-install-queue';
import { AddActivitySubscriptions1798761600001 } from './1798761600001-add-subscriptions';
import { ExtendWebhooks1798761600002 } from './1798761600002-extend-webhooks';
import { AddEmails1798761600003 } from './1798761600003-add-emails';
import { CreateActors1798761600004 } from './1798761600004-create-actors';
import { IndexAuditTrail1798761600005 } from './1798761600005-index-audit-trail';
import { RemoveQueue1798761600006 } from './1798761600006-remove-queue';

export const migrations = [
  CreateActivity1798675200000,
  AddActivitySubscriptions1798761600001,
  ExtendWebhooks1798761600002,
  AddEmails1798761600003,
  CreateActors1798761600004,
  IndexAuditTrail1798761600005,
];
export const queueMigrations = [InstallQueue1798675200000, RemoveQueue1798761600006];
