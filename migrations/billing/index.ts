import { CreateBilling1798675200000 } from './1798675200000-create-billing';
import { CreateFinance1798675200001 } from './1798675200001-create-finance';
import { CreateReceipts1798675200005 } from './1798675200005-create-receipts';
import { DropServingTables1798761600001 } from './1798761600001-drop-serving-tables';
import { AddBillingSubscriptions1798761600002 } from './1798761600002-add-subscriptions';
import { ExtendAccounts1798761600003 } from './1798761600003-extend-accounts';
import { ExtendInvoicing1798761600004 } from './1798761600004-extend-invoicing';
import { ExtendFunds1798761600005 } from './1798761600005-extend-funds';
import { CreateCompactTables1798761600006 } from './1798761600006-create-compact-tables';
import { FillCompactTables1798761600007 } from './1798761600007-fill-compact-tables';
import { CreateSums1798761600008 } from './1798761600008-create-sums';
import { FillSums1798761600009 } from './1798761600009-fill-sums';
import { ExtendReversals1798761600010 } from './1798761600010-extend-reversals';
import { AddArchive1798761600011 } from './1798761600011-add-archive';

export const migrations = [
  CreateBilling1798675200000,
  CreateFinance1798675200001,
  CreateReceipts1798675200005,
  DropServingTables1798761600001,
  AddBillingSubscriptions1798761600002,
  ExtendAccounts1798761600003,
  ExtendInvoicing1798761600004,
  ExtendFunds1798761600005,
  CreateCompactTables1798761600006,
  FillCompactTables1798761600007,
  CreateSums1798761600008,
  FillSums1798761600009,
  ExtendReversals1798761600010,
  AddArchive1798761600011,
];
