import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { ChargeBatch } from './application/charge-batch';
import { ChargeEventsHandler } from './application/charge-events';
import { ChargeQueue } from './application/charge-queue';
import { ChargeServedEventsHandler } from './application/charge-served-events';
import { ChargeSessionLoader } from './application/charge-session-loader';
import { ChargeStore } from './application/charge.store';
import { DryRunChargesHandler } from './application/dry-run-charges';
import { EventSorter } from './application/event-sorter';
import { FindRecordedEventsHandler } from './application/find-recorded-events';
import { ChargingInstrumentation } from './presentation/charging.instrumentation';
import { EventsConsumer } from './presentation/events.consumer';
import { EventsController } from './presentation/events.controller';
import { ImportEventsCli } from './presentation/import/import-events.cli';
import { PgChargeStore } from './store/pg-charge.store';

/** Turns events into charges: by HTTP, from the queue and from files. */
@Module({
  imports: [CampaignsModule, LedgerModule, OutboxModule],
  controllers: [EventsController],
  providers: [
    { provide: ChargeStore, useClass: PgChargeStore },
    ChargeBatch,
    ChargeEventsHandler,
    ChargeQueue,
    ChargeServedEventsHandler,
    ChargeSessionLoader,
    DryRunChargesHandler,
    EventSorter,
    FindRecordedEventsHandler,
    ChargingInstrumentation,
    EventsConsumer,
    ImportEventsCli,
  ],
  exports: [ChargeStore],
})
export class ChargingModule {}
