import type { TableFile } from '../table-file';
import type { TableRow } from '../table-types';
import type { ImportJob, ReadRow, SettleBatch } from './import-job';
import type { RefusedRow } from './refused-rows';

/** An item holds on to the block of the file that it came from, so wide rows go in fewer. */
const BATCH_BYTES = 4_000_000;

type Row<Item> = (ReadRow<Item> & Pick<RefusedRow, 'id'>) | RefusedRow;

/** Rows that hold nothing to import. */
export interface SkippedRows {
  readonly summary: number;
  /** The lines of the first summary rows. */
  readonly summaryLines: readonly number[];
  readonly zeroQuantity: number;
}

/** Takes one file through a job, in the file's order. */
export class BatchFeed<Name extends string, Item extends object> {
  /** How many have been settled, refused ones included. */
  rows = 0;
  private zeroRows = 0;

  constructor(
    private readonly table: TableFile<Name>,
    private readonly job: ImportJob<Name, Item>,
    private readonly afterBatch: (refused: readonly RefusedRow[]) => Promise<void>,
  ) {}

  get skipped(): SkippedRows {
    const { count, firstLines } = this.table.summaries;
    return { summary: count, summaryLines: firstLines, zeroQuantity: this.zeroRows };
  }

  /** Throws the signal's reason if it is aborted, once the batch in flight is counted. */
  async run(settle: SettleBatch<Item>, signal: AbortSignal): Promise<void> {
    let inFlight = Promise.resolve();
    try {
      // The next batch is read while the database works on this one.
      for await (const batch of this.batches()) {
        await inFlight;
        signal.throwIfAborted();
        inFlight = this.settle(batch, settle);
        // It is awaited only after the next read, and must not count as unhandled until then.
        inFlight.catch(() => undefined);
      }
    } finally {
      await inFlight;
    }
  }

  private async *batches(): AsyncGenerator<Row<Item>[], void> {
    const { file } = this.table;
    const { batchRows } = this.job;
    let batch: Row<Item>[] = [];
    let startBytes = 0;
    for await (const chunk of this.table.chunks()) {
      for (const row of chunk) {
        const read = this.read(row);
        if (read) batch.push(read);
        else this.zeroRows++;
        if (batch.length < batchRows && file.bytesRead - startBytes < BATCH_BYTES) continue;
        yield batch;
        batch = [];
        startBytes = file.bytesRead;
      }
    }
    if (batch.length > 0) yield batch;
  }

  private read(row: TableRow<Name>): Row<Item> | null {
    const { line } = row;
    if (row.problem !== undefined)
      return { line, id: null, reason: 'invalid', detail: row.problem };
    const id = row.cells[this.job.idField]?.toString() ?? null;
    const item = this.job.read(row.cells);
    if (item === null) return null;
    return typeof item === 'string'
      ? { line, id, reason: 'invalid', detail: item }
      : { line, id, item };
  }

  private async settle(batch: readonly Row<Item>[], settle: SettleBatch<Item>): Promise<void> {
    const readable = batch.filter((row) => 'item' in row);
    const answers = readable.length > 0 ? await settle(readable) : [];

    const refused: RefusedRow[] = [];
    let next = 0;
    for (const row of batch) {
      const refusal = 'item' in row ? answers[next++] : row;
      if (!refusal) continue;
      refused.push({ line: row.line, id: row.id, reason: refusal.reason, detail: refusal.detail });
    }
    this.rows += batch.length;
    await this.afterBatch(refused);
  }
}
