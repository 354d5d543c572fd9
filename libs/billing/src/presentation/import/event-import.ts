import { required } from '@adtill/kernel';
import type { TableFile, TableRow } from '@adtill/platform';
import type { EventResult } from '../../domain/charging/charge';
import type { EventField, EventInput, EventRows } from './event-rows';
import { ImportTally, type RefusedRow } from './import-tally';

const BATCH_ROWS = 2_000;
/** An event holds on to the block of the file that it came from, so wide rows go in fewer. */
const BATCH_BYTES = 4_000_000;

export type ChargeBatch = (events: readonly EventInput[]) => Promise<readonly EventResult[]>;

/** A row's event, or why it has none. */
type ReadRow = { readonly line: number; readonly event: EventInput } | RefusedRow;

/** Takes one file through charging, in the file's order. */
export class EventImport {
  readonly tally = new ImportTally();

  constructor(
    private readonly table: TableFile<EventField>,
    private readonly rows: EventRows,
    private readonly afterBatch: (refused: readonly RefusedRow[]) => Promise<void>,
  ) {}

  /** Throws the signal's reason if it is aborted, once the batch in flight is counted. */
  async run(charge: ChargeBatch, signal: AbortSignal): Promise<void> {
    let inFlight = Promise.resolve();
    try {
      // The next batch is read while the database works on this one.
      for await (const batch of this.batches()) {
        await inFlight;
        signal.throwIfAborted();
        inFlight = this.settle(batch, charge);
        // It is awaited only after the next read, and must not count as unhandled until then.
        inFlight.catch(() => undefined);
      }
    } finally {
      await inFlight;
    }
  }

  private async *batches(): AsyncGenerator<ReadRow[], void> {
    const { file } = this.table;
    let batch: ReadRow[] = [];
    let startBytes = 0;
    for await (const chunk of this.table.chunks()) {
      for (const row of chunk) {
        batch.push(this.read(row));
        if (batch.length < BATCH_ROWS && file.bytesRead - startBytes < BATCH_BYTES) continue;
        yield batch;
        batch = [];
        startBytes = file.bytesRead;
      }
    }
    if (batch.length > 0) yield batch;
  }

  private read(row: TableRow<EventField>): ReadRow {
    const { line } = row;
    if (row.problem !== undefined)
      return { line, id: null, reason: 'invalid', detail: row.problem };
    const event = this.rows.read(row.cells);
    if (typeof event !== 'string') return { line, event };
    return { line, id: row.cells.id?.toString() ?? null, reason: 'invalid', detail: event };
  }

  private async settle(batch: readonly ReadRow[], charge: ChargeBatch): Promise<void> {
    const events = batch.filter((row) => 'event' in row).map((row) => row.event);
    const results = events.length > 0 ? await charge(events) : [];

    const refused: RefusedRow[] = [];
    let next = 0;
    for (const row of batch) {
      if (!('event' in row)) {
        refused.push(row);
        continue;
      }
      const result = required(results[next++], 'a result for each event');
      if (result.status === 'rejected') {
        refused.push({
          line: row.line,
          id: result.id,
          reason: result.reason,
          detail: result.detail,
        });
      } else {
        this.tally.accept(row.event, result);
      }
    }
    for (const row of refused) this.tally.refuse(row);
    await this.afterBatch(refused);
  }
}
