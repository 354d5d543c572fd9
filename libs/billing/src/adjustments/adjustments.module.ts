import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { FundsModule } from '../funds/funds.module';
import { InvoicingModule } from '../invoicing/invoicing.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { ListReversalsHandler } from './application/list-reversals';
import { ReversalCredits } from './application/reversal-credits';
import { ReversalStore } from './application/reversal.store';
import { ReverseEventsHandler } from './application/reverse-events';
import { ReversalsController } from './presentation/reversals.controller';
import { PgReversalStore } from './store/pg-reversal.store';

/** Reverses events, and gives back what they were billed. */
@Module({
  imports: [CampaignsModule, LedgerModule, InvoicingModule, FundsModule, OutboxModule],
  controllers: [ReversalsController],
  providers: [
    { provide: ReversalStore, useClass: PgReversalStore },
    ListReversalsHandler,
    ReversalCredits,
    ReverseEventsHandler,
  ],
  exports: [ReversalStore],
})
export class AdjustmentsModule {}
