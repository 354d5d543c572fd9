import { Module } from '@nestjs/common';
import { AdjustmentsModule } from '../adjustments/adjustments.module';
import { ArchivePort } from '../archive.port';
import { ChargingModule } from '../charging/charging.module';
import { LedgerModule } from '../ledger/ledger.module';
import { OutboxModule } from '../outbox.module';
import { AdvertiserArchiver } from './application/advertiser-archiver';
import { ArchiveEventsHandler } from './application/archive-events';
import { ArchiveFolder } from './application/archive-folder';
import { ArchiveStep } from './application/archive-step';
import { ArchiveVerifier } from './application/archive-verifier';
import { ArchiveStore } from './application/archive.store';
import { OldEventStore } from './application/old-event.store';
import { PreviewArchiveHandler } from './application/preview-archive';
import { ArchiveCli } from './presentation/archive.cli';
import { DiskArchiveFolder } from './store/disk-archive-folder';
import { PgArchiveStore } from './store/pg-archive.store';
import { PgOldEventStore } from './store/pg-old-event.store';

/** Moves invoiced events to files, for `adtill archive`, and checks those files. */
@Module({
  imports: [LedgerModule, ChargingModule, AdjustmentsModule, OutboxModule],
  providers: [
    { provide: ArchiveFolder, useClass: DiskArchiveFolder },
    { provide: ArchiveStore, useClass: PgArchiveStore },
    { provide: OldEventStore, useClass: PgOldEventStore },
    { provide: ArchivePort, useClass: ArchiveVerifier },
    AdvertiserArchiver,
    ArchiveStep,
    ArchiveEventsHandler,
    PreviewArchiveHandler,
    ArchiveCli,
  ],
  exports: [ArchiveStore],
})
export class ArchiveModule {}
