import { Clock, required, Startup, UnavailableError } from '@adtill/kernel';
import { Database } from '../database/database';
import { sql } from '../database/sql';
import { Every, type Job } from '../jobs/jobs';
import { Logger } from '../logger';
import { Meter } from '../telemetry';
import { FollowingClock } from './following-clock';
import { ClockSettings } from './time-source';

/** The first may have to connect, which makes it slow and so inexact. */
const READINGS_AT_START = 2;
const WARN_FROM_MS = 1_000;

/**
 * Keeps the clock at the database's time, so that instances agree on when a change was made. It runs
 * often, because the monotonic timer stands still while the machine sleeps.
 */
@Every({ intervalMs: 1_000 })
export class SetClockJob implements Job, Startup {
  startedAt = this.clock.now();
  private hasHeardLeader = false;
  private warnedOfMs = 0;

  constructor(
    private readonly following: FollowingClock,
    private readonly clock: Clock,
    private readonly settings: ClockSettings,
    private readonly db: Database,
    private readonly logger: Logger,
    meter: Meter,
  ) {
    const help = 'How far this machine’s clock is ahead of the time that Adtill uses';
    meter.gauge({ name: 'adtill_clock_offset_seconds', help }, () => this.aheadMs / 1_000);
  }

  /** Call it when the database is open, and before any work. */
  async start(): Promise<void> {
    if (!this.settings.follows) return;
    await this.set(READINGS_AT_START);
    this.startedAt = new Date(this.startedAt.getTime() - this.aheadMs);
  }

  async run(): Promise<void> {
    if (this.settings.follows) await this.set(1).catch(unlessOutage);
  }

  private async set(readings: number): Promise<void> {
    const follow = async (readMs: () => Promise<number>): Promise<void> => {
      for (let count = 0; count < readings; count++) await this.following.follow(readMs);
    };
    const { leader } = this.settings;
    if (leader)
      await follow(() => leader.readTime()).then(() => (this.hasHeardLeader = true), unlessOutage);
    if (!this.hasHeardLeader) await follow(() => this.readDatabase());
    this.warnIfOff();
  }

  private async readDatabase(): Promise<number> {
    const [row] = await this.db.query<{ now: Date }>(sql`SELECT clock_timestamp() AS now`);
    return required(row, 'the time').now.getTime();
  }

  /** Once, and again only if the difference changes. */
  private warnIfOff(): void {
    const { aheadMs } = this;
    if (Math.abs(aheadMs) < WARN_FROM_MS) this.warnedOfMs = 0;
    if (Math.abs(aheadMs - this.warnedOfMs) < WARN_FROM_MS) return;
    this.warnedOfMs = aheadMs;
    const source = this.hasHeardLeader ? 'billing’s' : 'the database’s';
    this.logger.warn(
      { ahead_seconds: aheadMs / 1_000 },
      `this machine’s clock differs from ${source}, whose time is used`,
    );
  }

  private get aheadMs(): number {
    return Date.now() - this.following.nowMs();
  }
}

/** The clock runs on, and other work reports the outage. */
function unlessOutage(error: unknown): void {
  if (!(error instanceof UnavailableError)) throw error;
}
