import { Module, type DynamicModule } from '@nestjs/common';
import { BidIndex } from './application/bid-index';
import { FollowBidsJob } from './presentation/follow-bids.job';
import { MemoryBidIndex } from './store/memory-bid-index';

@Module({
  providers: [{ provide: BidIndex, useClass: MemoryBidIndex }, FollowBidsJob],
  exports: [BidIndex],
})
export class BidsModule {
  static register({ catalog }: { catalog: DynamicModule }): DynamicModule {
    return { module: BidsModule, imports: [catalog] };
  }
}
