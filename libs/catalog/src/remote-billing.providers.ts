import { BillingPort } from '@adtill/billing';
import { IdGenerator } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import type { Provider } from '@nestjs/common';
import { AdvertiserStore } from './application/advertisers/advertiser.store';
import { CampaignStore } from './application/campaigns/campaign.store';
import { Adoption } from './application/receipts/adoption';
import { Receipts } from './application/receipts/decision';
import { SweepReceiptsHandler } from './application/receipts/sweep-receipts';
import { SweepReceiptsJob } from './presentation/sweep-receipts.job';
import { AdoptingAdvertiserStore, AdoptingCampaignStore } from './store/receipts/adopting.stores';
import { BillingReceipts } from './store/receipts/billing-receipts';
import { withReceipts } from './store/receipts/with-receipts';

/** Within catalog these replace billing's port and two stores, so its use cases stay as they are. */
export function remoteBillingProviders(billing: BillingPort): Provider[] {
  return [
    {
      provide: BillingReceipts,
      inject: [Database, IdGenerator],
      useFactory: (db: Database, ids: IdGenerator) => new BillingReceipts(billing, db, ids),
    },
    {
      provide: BillingPort,
      inject: [BillingReceipts, Database],
      useFactory: (issuer: BillingReceipts, db: Database) => withReceipts(billing, issuer, db),
    },
    { provide: Receipts, useExisting: BillingReceipts },
    { provide: AdvertiserStore, useClass: AdoptingAdvertiserStore },
    { provide: CampaignStore, useClass: AdoptingCampaignStore },
    Adoption,
    SweepReceiptsHandler,
    SweepReceiptsJob,
  ];
}
