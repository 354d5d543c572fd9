import { ContextStorage, outboxTable } from '@adtill/platform';
import { migrations } from '@migrations/billing';
import { accounts, buyers } from './accounts/account.tables';
import { postings } from './accounts/posting.table';
import { campaigns, terms } from './campaigns/campaign.tables';
import { dailyTotals, itemTotals } from './charging/totals.tables';
import { linkSecrets, visitorClicks } from './serving/serving.tables';
import { events } from './charging/event.table';
import { movements } from './funds/movement.table';
import { dues, invoices } from './invoicing/invoice.tables';
import { seller } from './invoicing/seller.table';
import { reversals, reversedEvents } from './reversals/reversal.tables';

export const outbox = outboxTable('billing');

export const billingStorage = new ContextStorage(
  'billing',
  [
    accounts,
    buyers,
    postings,
    movements,
    seller,
    invoices,
    dues,
    reversals,
    reversedEvents,
    campaigns,
    terms,
    events,
    dailyTotals,
    itemTotals,
    linkSecrets,
    visitorClicks,
    outbox,
  ],
  migrations,
);
