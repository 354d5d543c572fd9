import { ContextStorage } from '@adtill/platform';
import { migrations } from '@migrations/billing';
import { accounts, buyers } from './accounts/account.tables';
import { postings } from './accounts/posting.table';
import { payments } from './accounts/payment.table';
import { campaigns, terms } from './campaigns/campaign.tables';
import { dailyTotals, itemTotals } from './charging/totals.tables';
import { linkSecrets, visitorClicks } from './serving/serving.tables';
import { events } from './charging/event.table';

export const billingStorage = new ContextStorage(
  'billing',
  [
    accounts,
    buyers,
    postings,
    payments,
    campaigns,
    terms,
    events,
    dailyTotals,
    itemTotals,
    linkSecrets,
    visitorClicks,
  ],
  migrations,
);
