import type { Provider } from '@nestjs/common';
import { CampaignStore } from '../application/campaigns/campaign.store';
import { GetStandingsHandler } from '../application/campaigns/get-standings';
import { ListTermsHandler } from '../application/campaigns/list-terms';
import { PutTermsHandler } from '../application/campaigns/put-terms';
import { RemoveCampaignHandler } from '../application/campaigns/remove-campaign';
import { ResolveExternalIdsHandler } from '../application/campaigns/resolve-external-ids';
import { PgCampaignStore } from '../store/campaigns/pg-campaign.store';

export const campaignsProviders: Provider[] = [
  { provide: CampaignStore, useClass: PgCampaignStore },
  GetStandingsHandler,
  ListTermsHandler,
  PutTermsHandler,
  RemoveCampaignHandler,
  ResolveExternalIdsHandler,
];
