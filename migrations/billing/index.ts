import { CreateBilling1798675200000 } from './1798675200000-create-billing';
import { CreateFinance1798675200001 } from './1798675200001-create-finance';
import { CreateReceipts1798675200005 } from './1798675200005-create-receipts';
import { AddSuspensionAndBudgetIndexes1798761600001 } from './1798761600001-add-suspension-and-budget-indexes';
import { ReplacePayments1798761600002 } from './1798761600002-replace-payments';
import { DropServingTables1798761600003 } from './1798761600003-drop-serving-tables';
import { AddBillingSubscriptions1798761600010 } from './1798761600010-add-subscriptions';
import { AddTaxDetails1798761600020 } from './1798761600020-add-tax-details';
import { TakeReversedEventsOutOfTotals1798761600030 } from './1798761600030-take-reversed-events-out-of-totals';
import { AddCorrections1798761600040 } from './1798761600040-add-corrections';
import { AddPaymentChannels1798761600080 } from './1798761600080-add-payment-channels';
import { AddReminders1798761600085 } from './1798761600085-add-reminders';
import { AddOpeningItems1798761600090 } from './1798761600090-add-opening-items';
import { AddSellerVersion1798761600170 } from './1798761600170-add-seller-version';
import { AddCurrencyTotals1798761600185 } from './1798761600185-add-currency-totals';
import { AddBillingSearchText1798761600191 } from './1798761600191-add-search-text';
import { CreateCompactTables1798761600220 } from './1798761600220-create-compact-tables';
import { FillCompactTables1798761600221 } from './1798761600221-fill-compact-tables';
import { CreateSums1798761600230 } from './1798761600230-create-sums';
import { FillSums1798761600231 } from './1798761600231-fill-sums';
import { IndexReports1798761600232 } from './1798761600232-index-reports';
import { ReverseInSteps1798761600240 } from './1798761600240-reverse-in-steps';
import { AddArchive1798761600260 } from './1798761600260-add-archive';
import { CreateAccountLocks1798761600270 } from './1798761600270-create-account-locks';

export const migrations = [
  CreateBilling1798675200000,
  CreateFinance1798675200001,
  CreateReceipts1798675200005,
  AddSuspensionAndBudgetIndexes1798761600001,
  ReplacePayments1798761600002,
  DropServingTables1798761600003,
  AddBillingSubscriptions1798761600010,
  AddTaxDetails1798761600020,
  TakeReversedEventsOutOfTotals1798761600030,
  AddCorrections1798761600040,
  AddPaymentChannels1798761600080,
  AddReminders1798761600085,
  AddOpeningItems1798761600090,
  AddSellerVersion1798761600170,
  AddCurrencyTotals1798761600185,
  AddBillingSearchText1798761600191,
  CreateCompactTables1798761600220,
  FillCompactTables1798761600221,
  CreateSums1798761600230,
  FillSums1798761600231,
  IndexReports1798761600232,
  ReverseInSteps1798761600240,
  AddArchive1798761600260,
  CreateAccountLocks1798761600270,
];
