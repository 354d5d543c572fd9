import { Module, type DynamicModule } from '@nestjs/common';
import { LinkKeysModule } from '../link-keys.module';
import { Auctioneer } from './application/auctioneer';
import { ForgetStatisticsHandler } from './application/forget-statistics';
import { GetStatisticsHandler } from './application/get-statistics';
import { RunAuctionHandler } from './application/run-auction';
import { StatisticsRecorder } from './application/statistics-recorder';
import { StatisticsStore } from './application/statistics.store';
import { AuctionsController } from './presentation/auctions.controller';
import { FollowAllowancesJob } from './presentation/follow-allowances.job';
import { StatisticsController } from './presentation/statistics.controller';
import { FlushStatisticsJob, ForgetStatisticsJob } from './presentation/statistics.jobs';
import { PgStatisticsStore } from './store/pg-statistics.store';

/** Ranks and prices the bids on a search's candidates, and counts how each item fares. */
@Module({
  imports: [LinkKeysModule],
  controllers: [AuctionsController, StatisticsController],
  providers: [
    { provide: StatisticsStore, useClass: PgStatisticsStore },
    Auctioneer,
    StatisticsRecorder,
    ForgetStatisticsHandler,
    GetStatisticsHandler,
    RunAuctionHandler,
    FollowAllowancesJob,
    FlushStatisticsJob,
    ForgetStatisticsJob,
  ],
})
export class AuctionsModule {
  static register(
    modules: Record<'billing' | 'bids' | 'allowances', DynamicModule>,
  ): DynamicModule {
    return { module: AuctionsModule, imports: Object.values(modules) };
  }
}
