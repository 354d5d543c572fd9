import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { ArchivedIdStore } from './application/archived-id.store';
import { ChargeEventsHandler } from './application/charge-events';
import { ChargeQueue } from './application/charge-queue';
import { ChargeServedEventsHandler } from './application/charge-served-events';
import { ChargeSessionLoader } from './application/charge-session-loader';
import { ChargeStore } from './application/charge.store';
import { CurrencyTotalsStore } from './application/currency-totals.store';
import { DryRunChargesHandler } from './application/dry-run-charges';
import { GetCampaignCurrenciesHandler } from './application/get-campaign-currencies';
import { FindRecordedEventsHandler } from './application/find-recorded-events';
import { MergeCurrencyTotalsHandler } from './application/merge-currency-totals';
import { RecordImportHandler } from './application/record-import';
import { EventsConsumer } from './presentation/events.consumer';
import { EventsController } from './presentation/events.controller';
import { ImportEventsCli } from './presentation/import/import-events.cli';
import { MergeCurrencyTotalsJob } from './presentation/merge-currency-totals.job';
import { PgArchivedIdStore } from './store/pg-archived-id.store';
import { PgChargeStore } from './store/pg-charge.store';
import { PgCurrencyTotalsStore } from './store/pg-currency-totals.store';
import { BatchingChargeQueue } from './store/queue/batching-charge-queue';
import { ChargeBatch } from './store/queue/charge-batch';
import { ChargeLanes } from './store/queue/charge-lanes';
import { ChargeTelemetry } from './store/queue/charge-telemetry';
import { HeldAnswers } from './store/queue/held-answers';

/** Turns events into charges: by HTTP, from the queue and from files. */
@Module({
  imports: [CampaignsModule, LedgerModule, OutboxModule],
  controllers: [EventsController],
  providers: [
    { provide: ChargeStore, useClass: PgChargeStore },
    { provide: ArchivedIdStore, useClass: PgArchivedIdStore },
    { provide: ChargeQueue, useClass: BatchingChargeQueue },
    { provide: CurrencyTotalsStore, useClass: PgCurrencyTotalsStore },
    ChargeBatch,
    ChargeLanes,
    ChargeTelemetry,
    HeldAnswers,
    ChargeEventsHandler,
    ChargeServedEventsHandler,
    ChargeSessionLoader,
    DryRunChargesHandler,
    GetCampaignCurrenciesHandler,
    FindRecordedEventsHandler,
    MergeCurrencyTotalsHandler,
    RecordImportHandler,
    EventsConsumer,
    ImportEventsCli,
    MergeCurrencyTotalsJob,
  ],
  exports: [ArchivedIdStore, ChargeStore],
})
export class ChargingModule {}
