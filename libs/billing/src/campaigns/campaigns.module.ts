import { Module } from '@nestjs/common';
import { CampaignStore } from './application/campaign.store';
import { ResolveExternalIdsHandler } from './application/resolve-external-ids';
import { PgCampaignStore } from './store/pg-campaign.store';

/** Campaigns as billing knows them: revisions of their terms, and what they have spent. */
@Module({
  providers: [{ provide: CampaignStore, useClass: PgCampaignStore }, ResolveExternalIdsHandler],
  exports: [CampaignStore],
})
export class CampaignsModule {}
