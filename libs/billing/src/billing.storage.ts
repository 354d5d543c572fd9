import { ContextStorage } from '@adtill/platform';
import { migrations } from '@migrations/billing';
import { reversals, reversedEvents } from './adjustments/store/reversal.table';
import { unfinishedReversals, unfinishedTotals } from './adjustments/store/unfinished.table';
import { archiveFiles, archiveRuns } from './archive/store/archive.table';
import { archivedReversals, archivedTotals } from './archive/store/archived-sums.table';
import { campaigns, terms } from './campaigns/store/campaign.table';
import { currencyTotals, dailyTotals, itemTotals } from './campaigns/store/totals.table';
import { receipts } from './catalog-sync/store/receipt.table';
import { archivedIds, archivedIdSets } from './charging/store/archived-id.table';
import { events } from './charging/store/event.table';
import { exchangeRates } from './invoicing/store/exchange-rate.table';
import { dues } from './invoicing/store/due.table';
import { invoiceSearchTexts } from './invoicing/store/invoice-search-text.table';
import { invoices } from './invoicing/store/invoice.table';
import { reminders } from './invoicing/store/reminder.table';
import { seller } from './invoicing/store/seller.table';
import { writeBacks, writeOffs } from './invoicing/store/write-off.table';
import { accountLocks } from './ledger/store/account-lock.table';
import { accounts, buyers } from './ledger/store/account.table';
import { books, lockedPostings } from './ledger/store/books.table';
import { movements } from './ledger/store/movement.table';
import { postings } from './ledger/store/posting.table';
import { outbox } from './outbox.module';
import {
  accountSums,
  chargeSums,
  ledgerSums,
  summedInvoices,
  summedPostings,
} from './reporting/store/sums.table';

export const billingStorage = new ContextStorage(
  'billing',
  [
    accounts,
    accountLocks,
    buyers,
    books,
    lockedPostings,
    postings,
    movements,
    seller,
    exchangeRates,
    invoices,
    invoiceSearchTexts,
    dues,
    reminders,
    writeOffs,
    writeBacks,
    reversals,
    reversedEvents,
    unfinishedReversals,
    unfinishedTotals,
    campaigns,
    terms,
    receipts,
    events,
    dailyTotals,
    itemTotals,
    currencyTotals,
    ledgerSums,
    accountSums,
    chargeSums,
    summedPostings,
    summedInvoices,
    archivedIdSets,
    archivedIds,
    archivedTotals,
    archivedReversals,
    archiveRuns,
    archiveFiles,
    ...outbox,
  ],
  migrations,
);
