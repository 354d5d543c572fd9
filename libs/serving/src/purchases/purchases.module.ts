import { Module, type DynamicModule } from '@nestjs/common';
import { AttributionWindow } from '../domain/attribution-window';
import { LinkKeysModule } from '../link-keys.module';
import { OutboxModule } from '../outbox.module';
import { Attributor } from './application/attributor';
import { ClickStore } from './application/click.store';
import { ConversionBiller } from './application/conversion-biller';
import { ConversionStore } from './application/conversion.store';
import { ExpireAttributionHandler } from './application/expire-attribution';
import { PurchaseStore } from './application/purchase.store';
import { RecordPurchasesHandler } from './application/record-purchases';
import { RetryConversionsHandler } from './application/retry-conversions';
import { ReturnPurchaseHandler } from './application/return-purchase';
import { ExpireAttributionJob } from './presentation/expire-attribution.job';
import { PurchasesController } from './presentation/purchases.controller';
import { RetryConversionsJob } from './presentation/retry-conversions.job';
import { PgClickStore } from './store/pg-click.store';
import { PgConversionStore } from './store/pg-conversion.store';
import { PgPurchaseStore } from './store/pg-purchase.store';

/** Credits orders to clicks, has billing charge the conversions, and takes returns back out. */
@Module({
  imports: [LinkKeysModule, OutboxModule],
  controllers: [PurchasesController],
  providers: [
    { provide: ClickStore, useClass: PgClickStore },
    { provide: ConversionStore, useClass: PgConversionStore },
    { provide: PurchaseStore, useClass: PgPurchaseStore },
    Attributor,
    ConversionBiller,
    ExpireAttributionHandler,
    RecordPurchasesHandler,
    RetryConversionsHandler,
    ReturnPurchaseHandler,
    ExpireAttributionJob,
    RetryConversionsJob,
  ],
  exports: [Attributor],
})
export class PurchasesModule {
  static register(
    { billing }: { billing: DynamicModule },
    window: AttributionWindow,
  ): DynamicModule {
    return {
      module: PurchasesModule,
      imports: [billing],
      providers: [{ provide: AttributionWindow, useValue: window }],
    };
  }
}
