import { UnavailableError } from '@adtill/kernel';
import type { QueryResultRow } from 'pg';
import type { Connection } from '../database/connection';
import type { CommitPauses } from './commit-pauses';
import { listShardsQuery, probeShardsQuery, type ShardProbe } from './shard-probes';
import { setUpTransaction } from './transaction-settings';

/**
 * Each two-phase commit holds a lock on this table from before its first phase until after its
 * second. So while the table is locked, no commit is half done. `LOCK` takes no snapshot, and the
 * timeouts bound how long commits can be kept waiting.
 */
const PAUSE_COMMITS = [
  'SAVEPOINT pause',
  `SET LOCAL lock_timeout = '1s'; SET LOCAL statement_timeout = '2s'`,
  'LOCK pg_dist_transaction IN SHARE MODE',
];
/** Frees the lock. The snapshots belong to the whole transaction, and stay. */
const RESUME_COMMITS = 'ROLLBACK TO pause; RELEASE pause';

/**
 * One moment on all nodes, which Citus does not give by itself. It pauses commits just long enough
 * for the coordinator and each worker to take a snapshot.
 */
export class ClusterSnapshot {
  private sources = '';

  private constructor(
    private readonly connection: Connection,
    private readonly schema: string,
  ) {}

  /** Begins a transaction that only reads. `schema` holds the distributed tables. */
  static async begin(
    connection: Connection,
    schema: string,
    lockTimeoutMs: number,
    pauses: CommitPauses,
  ): Promise<ClusterSnapshot> {
    const snapshot = new ClusterSnapshot(connection, schema);
    await snapshot.connectToWorkers();
    await connection.begin('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
    await setUpTransaction(connection, lockTimeoutMs);
    await pauses.run(() => snapshot.take());
    return snapshot;
  }

  /** Call it after reading. Rows that a move has brought to a worker are not in its snapshot. */
  async assertIntact(): Promise<void> {
    if (sourcesOf(await this.probe()) !== this.sources)
      throw new UnavailableError('contention', 'A shard was moved while it was being read');
  }

  /** Beforehand, so that no commit waits for a worker that is slow to connect, or is away. */
  private async connectToWorkers(): Promise<void> {
    const [probes, shards] = [await this.probe(), await this.query(listShardsQuery(this.schema))];
    if (probes.length !== shards.length)
      throw new Error('The shards have been split; run adtill distribute again');
  }

  private async take(): Promise<void> {
    for (const text of PAUSE_COMMITS) await this.query(text);
    const probes = await this.probe();
    await this.query(RESUME_COMMITS);
    // No commit was under way, so this one was cut off, and waits for Citus to recover it.
    if (probes.some(({ is_unfinished }) => is_unfinished))
      throw new UnavailableError('database_unavailable', 'A worker has yet to finish a commit');
    this.sources = sourcesOf(probes);
  }

  private probe(): Promise<ShardProbe[]> {
    return this.query<ShardProbe>(probeShardsQuery(this.schema));
  }

  private async query<Row extends QueryResultRow>(text: string): Promise<Row[]> {
    return (await this.connection.send(() => this.connection.query<Row>({ text }))).rows;
  }
}

function sourcesOf(probes: readonly ShardProbe[]): string {
  return probes.map(({ source }) => source).join();
}
