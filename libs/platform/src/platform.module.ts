import { Clock, IdGenerator, RealClock, Retryer, Startup, Transactor } from '@adtill/kernel';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { ClsModule } from 'nestjs-cls';
import { Distributor } from './citus/distributor';
import { FollowingClock } from './clock/following-clock';
import { SetClockJob } from './clock/set-clock.job';
import { ClockSettings, type TimeSource } from './clock/time-source';
import { BackoffRetryer } from './database/backoff-retryer';
import { ClsTransactor } from './database/cls-transactor';
import { Database } from './database/database';
import { Migrator } from './database/migrator';
import { DatabaseSettings } from './database/settings';
import { Vacuum } from './database/vacuum';
import { ProblemFilter } from './http/problem.filter';
import { PublicAddress, type AddressOptions } from './http/public-address';
import { RequestPipe } from './http/request.pipe';
import { Jobs } from './jobs/jobs';
import { Logger } from './logger';
import { Queue, QueueSettings } from './queue';
import { ReportReader, ReportSender } from './reports';
import { Replica } from './reports/replica';
import { Spools, SpoolSettings } from './spool';
import { UuidV7Generator } from './system';
import { Meter, NO_METER, NO_TRACER, Tracer } from './telemetry';
import { tracedCqrsModule } from './telemetry/traced-cqrs';

/** One application's share of the process's telemetry. A part that is left out is off. */
export interface Telemetry {
  readonly tracer?: Tracer;
  readonly meter?: Meter;
}

export interface PlatformOptions {
  readonly logger: Logger;
  readonly database?: Partial<DatabaseSettings>;
  readonly queue?: Partial<QueueSettings>;
  /** Replaces the clock that follows the database. */
  readonly clock?: Clock;
  /** A service whose time is followed instead. */
  readonly timeLeader?: TimeSource;
  readonly telemetry?: Telemetry;
}

/** Where this instance runs. */
type SiteSettings = SpoolSettings & AddressOptions & { readonly usesMachineClock?: boolean };

@Module({})
export class PlatformModule {
  static register(
    { logger, database, queue, clock, timeLeader, telemetry }: PlatformOptions,
    site: SiteSettings,
  ): DynamicModule {
    const following = new FollowingClock();
    const follows = !clock && !site.usesMachineClock;
    return {
      module: PlatformModule,
      global: true,
      // Not ClsModule.forRoot, which puts a guard and an interceptor before every route.
      imports: [DiscoveryModule, ClsModule, tracedCqrsModule()],
      providers: [
        { provide: Logger, useValue: logger },
        { provide: DatabaseSettings, useValue: new DatabaseSettings(database) },
        { provide: QueueSettings, useValue: new QueueSettings(queue) },
        { provide: SpoolSettings, useValue: site },
        { provide: PublicAddress, useValue: new PublicAddress(site) },
        { provide: ClockSettings, useValue: new ClockSettings(follows, timeLeader ?? null) },
        { provide: FollowingClock, useValue: following },
        { provide: RealClock, useValue: following },
        { provide: Clock, useValue: clock ?? following },
        { provide: Startup, useExisting: SetClockJob },
        { provide: Tracer, useValue: telemetry?.tracer ?? NO_TRACER },
        { provide: Meter, useValue: telemetry?.meter ?? NO_METER },
        { provide: IdGenerator, useClass: UuidV7Generator },
        { provide: Transactor, useClass: ClsTransactor },
        { provide: Retryer, useClass: BackoffRetryer },
        { provide: APP_PIPE, useClass: RequestPipe },
        { provide: APP_FILTER, useClass: ProblemFilter },
        Database,
        Migrator,
        Distributor,
        SetClockJob,
        Jobs,
        Replica,
        Queue,
        ReportReader,
        ReportSender,
        Spools,
        Vacuum,
      ],
      exports: [
        Logger,
        Clock,
        RealClock,
        SetClockJob,
        Startup,
        Tracer,
        Meter,
        IdGenerator,
        Transactor,
        Retryer,
        Database,
        Migrator,
        Distributor,
        Jobs,
        Queue,
        ReportReader,
        ReportSender,
        PublicAddress,
        Spools,
        Vacuum,
        DiscoveryModule,
      ],
    };
  }
}
