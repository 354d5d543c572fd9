import { required } from '@adtill/kernel';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { AbandonedError } from '../database/cancellable-read';
import { Connection } from '../database/connection';
import { poolOptions } from '../database/data-source';
import { Database } from '../database/database';
import { PoolMonitor } from '../database/pool-monitor';
import { DatabaseSettings } from '../database/settings';
import { Logger } from '../logger';
import { Meter, NO_METER, Tracer } from '../telemetry';
import { maxLagMsOf, POSITION, type Position } from './replica-lag';
import { ReportSession } from './report-session';

/** The standby's pool. It opens on first use, so a standby that is down cannot stop a start. */
@Injectable()
export class Replica implements OnApplicationShutdown {
  private readonly monitor: PoolMonitor;
  private opening: Promise<DataSource> | undefined;
  private restsUntilMs = 0;

  constructor(
    private readonly database: Database,
    private readonly settings: DatabaseSettings,
    private readonly logger: Logger,
    tracer: Tracer,
    meter: Meter,
  ) {
    this.monitor = new PoolMonitor('replica', tracer, settings.replicaUrl ? meter : NO_METER);
  }

  /** Null if there is no standby, or it is away or too far behind. */
  async begin(hangUp?: AbortSignal): Promise<{ session: ReportSession; maxLagMs: number } | null> {
    const { replicaUrl, replica } = this.settings;
    if (replicaUrl === null || performance.now() < this.restsUntilMs) return null;
    let session: ReportSession | undefined;
    try {
      session = await ReportSession.begin(await this.connect(), hangUp);
      const [standby] = await session.query<Position>(POSITION.render(String));
      const [primary] = await this.database.query<Position>(POSITION);
      const maxLagMs = maxLagMsOf(required(standby, 'a position'), required(primary, 'a position'));
      if (maxLagMs > replica.maxLagMs) throw new Error('The replica may be too far behind');
      return { session, maxLagMs };
    } catch (error) {
      await session?.end();
      if (error instanceof AbandonedError) throw error;
      this.rest(error);
      return null;
    }
  }

  /** Leaves the standby alone for a while, so that not every report waits to see it fail. */
  rest(err: unknown): void {
    this.restsUntilMs = performance.now() + this.settings.replica.restMs;
    this.logger.warn({ err }, 'reports read from the primary');
  }

  async onApplicationShutdown(): Promise<void> {
    const dataSource = await this.opening?.catch(() => undefined);
    if (dataSource?.isInitialized) await dataSource.destroy();
  }

  async connect(): Promise<Connection> {
    const url = required(this.settings.replicaUrl, 'a replica');
    const connection = await Connection.take(await this.open(url), this.monitor);
    // A pooled connection to a server that has gone silent would hold a report for 35 seconds.
    const ping = { text: 'SELECT', query_timeout: this.settings.replica.answerTimeoutMs };
    try {
      await connection.send(() => connection.query(ping));
      return connection;
    } catch (error) {
      await connection.release();
      throw error;
    }
  }

  private open(url: string): Promise<DataSource> {
    return (this.opening ??= new DataSource(poolOptions(url, [], this.settings, 'replica'))
      .initialize()
      .catch((error: unknown) => {
        this.opening = undefined;
        throw error;
      }));
  }
}
