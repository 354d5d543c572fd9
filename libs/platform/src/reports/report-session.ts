import type { QueryConfig, QueryResultRow } from 'pg';
import type { ClusterSnapshot } from '../citus/cluster-snapshot';
import type { Connection } from '../database/connection';

/** A read-only transaction on either server, whose statements stop when the client hangs up. */
export class ReportSession {
  private snapshot: ClusterSnapshot | undefined;

  private constructor(
    private readonly connection: Connection,
    private readonly hangUp: AbortSignal | undefined,
  ) {}

  /** Takes over the connection, also if it fails. `beginSnapshot` is for reading from a cluster. */
  static async begin(
    connection: Connection,
    hangUp?: AbortSignal,
    beginSnapshot?: (connection: Connection) => Promise<ClusterSnapshot>,
  ): Promise<ReportSession> {
    const session = new ReportSession(connection, hangUp);
    try {
      if (beginSnapshot) session.snapshot = await beginSnapshot(connection);
      else await connection.begin('SET TRANSACTION READ ONLY');
      return session;
    } catch (error) {
      await session.end();
      throw error;
    }
  }

  async assertIntact(): Promise<void> {
    await this.snapshot?.assertIntact();
  }

  async query<Row extends QueryResultRow>(config: QueryConfig): Promise<Row[]> {
    const { connection, hangUp } = this;
    const { rows } = await connection.send(() =>
      connection.cancellable(hangUp, () => connection.query<Row>(config)),
    );
    return rows;
  }

  async end(): Promise<void> {
    await this.connection.rollBack();
    await this.connection.release();
  }
}
