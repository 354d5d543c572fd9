import { sql } from '../database/sql';

/** How far a server has come. */
export interface Position {
  /** Names the cluster and the database, and is the same on a standby as on its primary. */
  readonly origin: string;
  readonly isStandby: boolean;
  readonly walBytes: string;
  /** By the primary's clock: its present, or when it made the last commit that a standby has. */
  readonly at: Date | null;
}

export const POSITION = sql`
  SELECT system_identifier || '/' || current_database() AS origin, standby AS "isStandby",
    CASE WHEN standby THEN pg_last_wal_replay_lsn() ELSE pg_current_wal_flush_lsn() END
      - '0/0' AS "walBytes",
    CASE WHEN standby THEN pg_last_xact_replay_timestamp() ELSE clock_timestamp() END AS at
  FROM pg_control_system(), pg_is_in_recovery() standby`;

/**
 * Everything committed longer ago than this is on the standby, whose position must be read first.
 * A standby cannot tell by itself: an idle primary and a lost one look the same from there.
 */
export function maxLagMsOf(standby: Position, primary: Position): number {
  const missingBytes = BigInt(primary.walBytes) - BigInt(standby.walBytes);
  if (!standby.isStandby || standby.origin !== primary.origin || missingBytes < 0n)
    throw new Error('DATABASE_REPLICA_URL is not a standby of this database');
  if (missingBytes === 0n) return 0;
  if (!standby.at || !primary.at) return Infinity;
  // Dates drop the microseconds, and zero is kept for a standby that has everything.
  return Math.max(0, primary.at.getTime() - standby.at.getTime()) + 1;
}
