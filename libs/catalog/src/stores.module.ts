import { Outbox } from '@adtill/kernel';
import { outboxProvider } from '@adtill/platform';
import { Module } from '@nestjs/common';
import { AdvertiserStore } from './application/advertisers/advertiser.store';
import { CampaignStore } from './application/campaigns/campaign.store';
import { outbox } from './catalog.storage';
import { PgAdvertiserStore } from './store/pg-advertiser.store';
import { PgCampaignStore } from './store/pg-campaign.store';

/** What both catalog's use cases and `ReceiptsModule` write to. */
@Module({
  providers: [
    outboxProvider(outbox),
    { provide: AdvertiserStore, useClass: PgAdvertiserStore },
    { provide: CampaignStore, useClass: PgCampaignStore },
  ],
  exports: [Outbox, AdvertiserStore, CampaignStore],
})
export class StoresModule {}
