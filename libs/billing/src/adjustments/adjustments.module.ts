import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { ChargingModule } from '../charging/charging.module';
import { FundsModule } from '../funds/funds.module';
import { InvoicingModule } from '../invoicing/invoicing.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { FindStalledReversalsHandler } from './application/find-stalled-reversals';
import { FinishReversalHandler } from './application/finish-reversal';
import { ListReversalsHandler } from './application/list-reversals';
import { ListUnfinishedReversalsHandler } from './application/list-unfinished-reversals';
import { ReversalBooker } from './application/reversal-booker';
import { ReversalCredits } from './application/reversal-credits';
import { ReversalSettings, ReversalSteps } from './application/reversal-steps';
import { ReversalStore } from './application/reversal.store';
import { ReverseEventsHandler } from './application/reverse-events';
import { SelectedEventStore } from './application/selected-event.store';
import { SelectionCheck } from './application/selection-check';
import { EventIdsHasher } from './domain/selection';
import { FinishReversalsJob } from './presentation/finish-reversals.job';
import { ReversalMetrics } from './presentation/reversal.metrics';
import { ReversalsController } from './presentation/reversals.controller';
import { PgReversalStore } from './store/pg-reversal.store';
import { PgSelectedEventStore } from './store/pg-selected-event.store';
import { Sha256EventIdsHasher } from './store/sha256-event-ids-hasher';

/** Reverses events, and gives back what they were billed. */
@Module({
  imports: [
    CampaignsModule,
    LedgerModule,
    ChargingModule,
    InvoicingModule,
    FundsModule,
    OutboxModule,
  ],
  controllers: [ReversalsController],
  providers: [
    { provide: EventIdsHasher, useClass: Sha256EventIdsHasher },
    { provide: ReversalStore, useClass: PgReversalStore },
    { provide: SelectedEventStore, useClass: PgSelectedEventStore },
    FindStalledReversalsHandler,
    FinishReversalHandler,
    FinishReversalsJob,
    ListReversalsHandler,
    ListUnfinishedReversalsHandler,
    ReversalBooker,
    ReversalCredits,
    ReversalMetrics,
    ReversalSettings,
    ReversalSteps,
    ReverseEventsHandler,
    SelectionCheck,
  ],
  exports: [ReversalStore],
})
export class AdjustmentsModule {}
