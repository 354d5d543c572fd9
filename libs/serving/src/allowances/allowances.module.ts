import { Module, type DynamicModule } from '@nestjs/common';
import { AttributionWindow } from '../domain/attribution-window';
import { AllowanceCache } from './application/allowance-cache';
import { HoldKeeper } from './application/hold-keeper';
import { ForgetHoldsJob } from './presentation/forget-holds.job';

/** What each campaign may still spend, and how much of that is held for ads that are out. */
@Module({
  providers: [AllowanceCache, HoldKeeper, ForgetHoldsJob],
  exports: [AllowanceCache, HoldKeeper],
})
export class AllowancesModule {
  static register(
    { billing }: { billing: DynamicModule },
    window: AttributionWindow,
  ): DynamicModule {
    return {
      module: AllowancesModule,
      imports: [billing],
      providers: [{ provide: AttributionWindow, useValue: window }],
    };
  }
}
