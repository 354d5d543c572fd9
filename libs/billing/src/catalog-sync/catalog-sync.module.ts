import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { FundsModule } from '../funds/funds.module';
import { InvoicingModule } from '../invoicing/invoicing.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { CampaignReader } from './application/campaign-reader';
import { ChangeFeed } from './application/change-feed';
import { CountByDeliveryHandler } from './application/count-by-delivery';
import { DeliveryCandidates } from './application/delivery-candidates';
import { FilterByDeliveryHandler } from './application/filter-by-delivery';
import { GetAllowanceChangesHandler } from './application/get-allowance-changes';
import { GetAllowancesHandler } from './application/get-allowances';
import { GetStandingsHandler } from './application/get-standings';
import { ListReceiptsHandler } from './application/list-receipts';
import { ListTermsHandler } from './application/list-terms';
import { PutAdvertisersHandler } from './application/put-advertisers';
import { PutTermsHandler } from './application/put-terms';
import { ReceiptStore } from './application/receipt.store';
import { RemoveAdvertiserHandler } from './application/remove-advertiser';
import { RemoveCampaignHandler } from './application/remove-campaign';
import { SettleReceiptsHandler } from './application/settle-receipts';
import { PgChangeFeed } from './store/pg-change-feed';
import { PgDeliveryCandidates } from './store/pg-delivery-candidates';
import { PgReceiptStore } from './store/pg-receipt.store';

/** Takes advertisers and terms from catalog, and answers catalog's and serving's questions about them. */
@Module({
  imports: [
    CampaignsModule,
    LedgerModule,
    InvoicingModule,
    AccountsModule,
    FundsModule,
    OutboxModule,
  ],
  providers: [
    { provide: ChangeFeed, useClass: PgChangeFeed },
    { provide: DeliveryCandidates, useClass: PgDeliveryCandidates },
    { provide: ReceiptStore, useClass: PgReceiptStore },
    CampaignReader,
    CountByDeliveryHandler,
    FilterByDeliveryHandler,
    GetAllowanceChangesHandler,
    GetAllowancesHandler,
    GetStandingsHandler,
    ListReceiptsHandler,
    ListTermsHandler,
    PutAdvertisersHandler,
    PutTermsHandler,
    RemoveAdvertiserHandler,
    RemoveCampaignHandler,
    SettleReceiptsHandler,
  ],
})
export class CatalogSyncModule {}
