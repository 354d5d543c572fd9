import { CreateCatalog1798675200000 } from './1798675200000-create-catalog';
import { AddSuspension1798761600001 } from './1798761600001-add-suspension';
import { AddCatalogSubscriptions1798761600010 } from './1798761600010-add-subscriptions';
import { AddItems1798761600050 } from './1798761600050-add-items';
import { AddCatalogSearchText1798761600190 } from './1798761600190-add-search-text';
import { IndexCatalogLists1798761600253 } from './1798761600253-index-lists';

export const migrations = [
  CreateCatalog1798675200000,
  AddSuspension1798761600001,
  AddCatalogSubscriptions1798761600010,
  AddItems1798761600050,
  AddCatalogSearchText1798761600190,
  IndexCatalogLists1798761600253,
];
