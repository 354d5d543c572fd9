import { ContextStorage } from '@adtill/platform';
import { Global, Module } from '@nestjs/common';
import { AccountStore } from './application/accounts/account.store';
import { ChangeAccountHandler } from './application/accounts/change-account';
import { GetAccountHandler } from './application/accounts/get-account';
import { LedgerStore } from './application/accounts/ledger.store';
import { ListPostingsHandler } from './application/accounts/list-postings';
import { PutAdvertisersHandler } from './application/accounts/put-advertisers';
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
import { Bookkeeper } from './application/funds/bookkeeper';
import { ChargeFeeHandler } from './application/funds/charge-fee';
import { ExpirePromoCreditsHandler } from './application/funds/expire-promo-credits';
import { GrantPromoCreditHandler } from './application/funds/grant-promo-credit';
import { ListMovementsHandler } from './application/funds/list-movements';
import { MovementStore } from './application/funds/movement.store';
import { RecordPaymentHandler } from './application/funds/record-payment';
import { RecordRefundHandler } from './application/funds/record-refund';
import { VoidPaymentHandler } from './application/funds/void-payment';
import { CloseAccountHandler } from './application/invoicing/close-account';
import { CreditInvoiceHandler } from './application/invoicing/credit-invoice';
import { GetInvoiceHandler } from './application/invoicing/get-invoice';
import { GetSellerHandler } from './application/invoicing/get-seller';
import { InvoiceStore } from './application/invoicing/invoice.store';
import { Invoicer } from './application/invoicing/invoicer';
import { ListInvoicesHandler } from './application/invoicing/list-invoices';
import { PutSellerHandler } from './application/invoicing/put-seller';
import { RunInvoicesHandler } from './application/invoicing/run-invoices';
import { SellerStore } from './application/invoicing/seller.store';
import { UsageStore } from './application/invoicing/usage.store';
import { ListReversalsHandler } from './application/reversals/list-reversals';
import { Restitution } from './application/reversals/restitution';
import { ReversalStore } from './application/reversals/reversal.store';
import { ReverseEventsHandler } from './application/reversals/reverse-events';
import { BookChecks } from './application/verification/book-checks';
import { VerifyBooksHandler } from './application/verification/verify-books';
import { BillingFacade } from './billing.facade';
import { BillingPort } from './billing.port';
import { AccountsController } from './presentation/accounts/accounts.controller';
import { EventsController } from './presentation/charging/events.controller';
import { DocumentsController } from './presentation/documents/documents.controller';
import { FundsController } from './presentation/funds/funds.controller';
import { PromoExpiryJob } from './presentation/funds/promo-expiry.job';
import { ImportEventsCli } from './presentation/import/import-events.cli';
import { InvoicesController } from './presentation/invoicing/invoices.controller';
import { SellerController } from './presentation/invoicing/seller.controller';
import { ReversalsController } from './presentation/reversals/reversals.controller';
import { PgAccountStore } from './store/accounts/pg-account.store';
import { PgLedgerStore } from './store/accounts/pg-ledger.store';
import { PgCampaignStore } from './store/campaigns/pg-campaign.store';
import { PgChargeStore } from './store/charging/pg-charge.store';
import { PgMovementStore } from './store/funds/pg-movement.store';
import { PgInvoiceStore } from './store/invoicing/pg-invoice.store';
import { PgSellerStore } from './store/invoicing/pg-seller.store';
import { PgUsageStore } from './store/invoicing/pg-usage.store';
import { PgReversalStore } from './store/reversals/pg-reversal.store';
import { billingStorage } from './store/tables';
import { PgBookChecks } from './store/verification/pg-book-checks';

@Global()
@Module({
  controllers: [
    AccountsController,
    EventsController,
    FundsController,
    InvoicesController,
    DocumentsController,
    SellerController,
    ReversalsController,
  ],
  providers: [
    { provide: ContextStorage, useValue: billingStorage },
    { provide: BillingPort, useClass: BillingFacade },
    { provide: AccountStore, useClass: PgAccountStore },
    { provide: LedgerStore, useClass: PgLedgerStore },
    { provide: CampaignStore, useClass: PgCampaignStore },
    { provide: ChargeStore, useClass: PgChargeStore },
    { provide: MovementStore, useClass: PgMovementStore },
    { provide: InvoiceStore, useClass: PgInvoiceStore },
    { provide: SellerStore, useClass: PgSellerStore },
    { provide: UsageStore, useClass: PgUsageStore },
    { provide: ReversalStore, useClass: PgReversalStore },
    { provide: BookChecks, useClass: PgBookChecks },
    ChangeAccountHandler,
    GetAccountHandler,
    ListPostingsHandler,
    PutAdvertisersHandler,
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
    Bookkeeper,
    ChargeFeeHandler,
    ExpirePromoCreditsHandler,
    GrantPromoCreditHandler,
    ListMovementsHandler,
    RecordPaymentHandler,
    RecordRefundHandler,
    VoidPaymentHandler,
    CloseAccountHandler,
    CreditInvoiceHandler,
    GetInvoiceHandler,
    GetSellerHandler,
    Invoicer,
    ListInvoicesHandler,
    PutSellerHandler,
    RunInvoicesHandler,
    ListReversalsHandler,
    Restitution,
    ReverseEventsHandler,
    VerifyBooksHandler,
    PromoExpiryJob,
    ImportEventsCli,
  ],
  exports: [BillingPort],
})
export class BillingModule {}
