import { Module, type DynamicModule } from '@nestjs/common';
import { BillingSync } from '../application/billing-sync';
import { StoresModule } from '../stores.module';
import { MissedWrites } from './application/missed-writes';
import { Receipts } from './application/receipts';
import { RemoteBillingSync } from './application/remote-billing-sync';
import { SweepReceiptsHandler } from './application/sweep-receipts';
import { SweepReceiptsJob } from './presentation/sweep-receipts.job';
import { BillingReceipts } from './store/billing-receipts';

/** All that catalog needs when billing is another service. One process does not load it. */
@Module({
  imports: [StoresModule],
  providers: [
    { provide: BillingSync, useClass: RemoteBillingSync },
    { provide: Receipts, useClass: BillingReceipts },
    MissedWrites,
    SweepReceiptsHandler,
    SweepReceiptsJob,
  ],
  exports: [BillingSync],
})
export class ReceiptsModule {
  static register(billing: DynamicModule): DynamicModule {
    return { module: ReceiptsModule, imports: [billing] };
  }
}
