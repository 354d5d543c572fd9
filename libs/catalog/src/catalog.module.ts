import { ContextStorage } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { ChangeAdvertiserHandler } from './application/advertisers/change-advertiser';
import { CountSuspendedAdvertisersHandler } from './application/advertisers/count-suspended-advertisers';
import { CreateAdvertiserHandler } from './application/advertisers/create-advertiser';
import { DeleteAdvertiserHandler } from './application/advertisers/delete-advertiser';
import { FindAdvertisersHandler } from './application/advertisers/find-advertisers';
import { GetAdvertiserHandler } from './application/advertisers/get-advertiser';
import { ListAdvertisersHandler } from './application/advertisers/list-advertisers';
import { SetAdvertiserSuspensionHandler } from './application/advertisers/set-advertiser-suspension';
import { BillingSync } from './application/billing-sync';
import { ChangeCampaignHandler } from './application/campaigns/change-campaign';
import { ChangeCampaignStatusHandler } from './application/campaigns/change-campaign-status';
import { CountTroubledCampaignsHandler } from './application/campaigns/count-troubled-campaigns';
import { CreateCampaignHandler } from './application/campaigns/create-campaign';
import { CreateCampaignsHandler } from './application/campaigns/create-campaigns';
import { DeleteCampaignHandler } from './application/campaigns/delete-campaign';
import { GetCampaignHandler } from './application/campaigns/get-campaign';
import { ListCampaignsHandler } from './application/campaigns/list-campaigns';
import { SetCampaignSuspensionHandler } from './application/campaigns/set-campaign-suspension';
import { VerifyTermsHandler } from './application/campaigns/verify-terms';
import { ForgetOldKeysHandler } from './application/idempotency/forget-old-keys';
import { IdempotencyStore } from './application/idempotency/idempotency.store';
import { IdempotentRequests } from './application/idempotency/idempotent-requests';
import { ImportAdvertisersHandler } from './application/import/import-advertisers';
import { ImportCampaignsHandler } from './application/import/import-campaigns';
import { ImportOpeningHandler } from './application/import/import-opening';
import { RecordImportHandler } from './application/import/record-import';
import { GetRateCardHandler } from './application/rate-card/get-rate-card';
import { RemoveFloorHandler } from './application/rate-card/remove-floor';
import { SetFloorHandler } from './application/rate-card/set-floor';
import { SearchHandler } from './application/search/search';
import { SearchStore } from './application/search/search.store';
import { CatalogFacade } from './catalog.facade';
import { CatalogPort } from './catalog.port';
import { catalogStorage } from './catalog.storage';
import { ItemsModule } from './items/items.module';
import { AdvertisersController } from './presentation/advertisers.controller';
import { CatalogAttentionController } from './presentation/attention.controller';
import { CampaignsController } from './presentation/campaigns.controller';
import { ForgetOldKeysJob } from './presentation/forget-old-keys.job';
import { ImportsCli } from './presentation/import/imports.cli';
import { ImportsController } from './presentation/import/imports.controller';
import { Uploads } from './presentation/import/uploads';
import { RateCardController } from './presentation/rate-card.controller';
import { SearchController } from './presentation/search.controller';
import { ReceiptsModule } from './receipts/receipts.module';
import { PgIdempotencyStore } from './store/pg-idempotency.store';
import { PgSearchStore } from './store/pg-search.store';
import { StoresModule } from './stores.module';

@Module({
  imports: [StoresModule, ItemsModule],
  controllers: [
    AdvertisersController,
    CampaignsController,
    CatalogAttentionController,
    ImportsController,
    RateCardController,
    SearchController,
  ],
  providers: [
    { provide: ContextStorage, useValue: catalogStorage },
    { provide: CatalogPort, useClass: CatalogFacade },
    { provide: IdempotencyStore, useClass: PgIdempotencyStore },
    { provide: SearchStore, useClass: PgSearchStore },
    ChangeAdvertiserHandler,
    CountSuspendedAdvertisersHandler,
    CreateAdvertiserHandler,
    DeleteAdvertiserHandler,
    FindAdvertisersHandler,
    GetAdvertiserHandler,
    ListAdvertisersHandler,
    SetAdvertiserSuspensionHandler,
    ChangeCampaignHandler,
    CountTroubledCampaignsHandler,
    CreateCampaignHandler,
    CreateCampaignsHandler,
    DeleteCampaignHandler,
    GetCampaignHandler,
    ListCampaignsHandler,
    ChangeCampaignStatusHandler,
    SetCampaignSuspensionHandler,
    VerifyTermsHandler,
    ForgetOldKeysHandler,
    ForgetOldKeysJob,
    IdempotentRequests,
    GetRateCardHandler,
    RemoveFloorHandler,
    SetFloorHandler,
    ImportAdvertisersHandler,
    ImportCampaignsHandler,
    ImportOpeningHandler,
    RecordImportHandler,
    SearchHandler,
    ImportsCli,
    Uploads,
  ],
  exports: [CatalogPort],
})
export class CatalogModule {
  static register({ billing }: { billing: DynamicModule }): DynamicModule {
    return { module: CatalogModule, imports: [billing], providers: [BillingSync] };
  }

  /** For when `billing` is another service, and so commits on its own. */
  static withRemoteBilling({ billing }: { billing: DynamicModule }): DynamicModule {
    return { module: CatalogModule, imports: [billing, ReceiptsModule.register(billing)] };
  }
}
