import type { QueryConfig, QueryResultRow } from 'pg';
import type { Connection } from '../database/connection';

/** A read-only transaction on either server, whose statements stop when the client hangs up. */
export class ReportSession {
  private constructor(
    private readonly connection: Connection,
    private readonly hangUp: AbortSignal | undefined,
  ) {}

  /** Takes over the connection, also if it fails. */
  static async begin(connection: Connection, hangUp?: AbortSignal): Promise<ReportSession> {
    const session = new ReportSession(connection, hangUp);
    try {
      await connection.begin('SET TRANSACTION READ ONLY');
      return session;
    } catch (error) {
      await session.end();
      throw error;
    }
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
