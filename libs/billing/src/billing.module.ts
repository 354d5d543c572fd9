import { ContextStorage } from '@adtill/platform';
import { Global, Module } from '@nestjs/common';
import { AccountStore } from './application/accounts/account.store';
import { ChangeAccountHandler } from './application/accounts/change-account';
import { GetAccountHandler } from './application/accounts/get-account';
import { LedgerStore } from './application/accounts/ledger.store';
import { ListPaymentsHandler } from './application/accounts/list-payments';
import { ListPostingsHandler } from './application/accounts/list-postings';
import { PaymentStore } from './application/accounts/payment.store';
import { PutAdvertisersHandler } from './application/accounts/put-advertisers';
import { RecordPaymentHandler } from './application/accounts/record-payment';
import { RemoveAdvertiserHandler } from './application/accounts/remove-advertiser';
import { CampaignStore } from './application/campaigns/campaign.store';
import { GetStandingsHandler } from './application/campaigns/get-standings';
import { ListTermsHandler } from './application/campaigns/list-terms';
import { PutTermsHandler } from './application/campaigns/put-terms';
import { RemoveCampaignHandler } from './application/campaigns/remove-campaign';
import { ChargeBatch } from './application/charging/charge-batch';
import { ChargeEventsHandler } from './application/charging/charge-events';
import { ChargeQueue } from './application/charging/charge-queue';
import { ChargeStore } from './application/charging/charge.store';
import { EventSorter } from './application/charging/event-sorter';
import { GetChargeHandler } from './application/charging/get-charge';
import { RehearseChargesHandler } from './application/charging/rehearse-charges';
import { Tills } from './application/charging/tills';
import { BookChecks } from './application/verification/book-checks';
import { VerifyBooksHandler } from './application/verification/verify-books';
import { BillingFacade } from './billing.facade';
import { BillingPort } from './billing.port';
import { AccountsController } from './presentation/accounts/accounts.controller';
import { EventsController } from './presentation/charging/events.controller';
import { ImportEventsCli } from './presentation/import/import-events.cli';
import { PgAccountStore } from './store/accounts/pg-account.store';
import { PgLedgerStore } from './store/accounts/pg-ledger.store';
import { PgPaymentStore } from './store/accounts/pg-payment.store';
import { PgCampaignStore } from './store/campaigns/pg-campaign.store';
import { PgChargeStore } from './store/charging/pg-charge.store';
import { billingStorage } from './store/tables';
import { PgBookChecks } from './store/verification/pg-book-checks';

@Global()
@Module({
  controllers: [AccountsController, EventsController],
  providers: [
    { provide: ContextStorage, useValue: billingStorage },
    { provide: BillingPort, useClass: BillingFacade },
    { provide: AccountStore, useClass: PgAccountStore },
    { provide: LedgerStore, useClass: PgLedgerStore },
    { provide: PaymentStore, useClass: PgPaymentStore },
    { provide: CampaignStore, useClass: PgCampaignStore },
    { provide: ChargeStore, useClass: PgChargeStore },
    { provide: BookChecks, useClass: PgBookChecks },
    ChangeAccountHandler,
    GetAccountHandler,
    ListPaymentsHandler,
    ListPostingsHandler,
    PutAdvertisersHandler,
    RecordPaymentHandler,
    RemoveAdvertiserHandler,
    GetStandingsHandler,
    ListTermsHandler,
    PutTermsHandler,
    RemoveCampaignHandler,
    ChargeBatch,
    ChargeEventsHandler,
    ChargeQueue,
    EventSorter,
    GetChargeHandler,
    RehearseChargesHandler,
    Tills,
    VerifyBooksHandler,
    ImportEventsCli,
  ],
  exports: [BillingPort],
})
export class BillingModule {}
