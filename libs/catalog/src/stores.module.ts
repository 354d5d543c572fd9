import { Outbox } from '@adtill/kernel';
import { outboxProvider } from '@adtill/platform';
import { Module } from '@nestjs/common';
import { AdvertiserStore } from './application/advertisers/advertiser.store';
import { CampaignStore } from './application/campaigns/campaign.store';
import { FloorStore } from './application/rate-card/floor.store';
import { outbox } from './catalog.storage';
import { PgAdvertiserStore } from './store/pg-advertiser.store';
import { PgCampaignStore } from './store/pg-campaign.store';
import { PgFloorStore } from './store/pg-floor.store';

/** What catalog's modules share. */
@Module({
  providers: [
    outboxProvider(outbox),
    { provide: AdvertiserStore, useClass: PgAdvertiserStore },
    { provide: CampaignStore, useClass: PgCampaignStore },
    { provide: FloorStore, useClass: PgFloorStore },
  ],
  exports: [Outbox, AdvertiserStore, CampaignStore, FloorStore],
})
export class StoresModule {}
