import { CreateCatalog1798675200000 } from './1798675200000-create-catalog';
import { AddCatalogSubscriptions1798761600001 } from './1798761600001-add-subscriptions';
import { ExtendAdvertisersAndCampaigns1798761600002 } from './1798761600002-extend-advertisers-and-campaigns';
import { AddItems1798761600003 } from './1798761600003-add-items';
import { ExtendStoredAnswers1798761600004 } from './1798761600004-extend-stored-answers';

export const migrations = [
  CreateCatalog1798675200000,
  AddCatalogSubscriptions1798761600001,
  ExtendAdvertisersAndCampaigns1798761600002,
  AddItems1798761600003,
  ExtendStoredAnswers1798761600004,
];
