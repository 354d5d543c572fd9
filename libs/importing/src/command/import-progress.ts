import { Presets, SingleBar } from 'cli-progress';

const LOG_INTERVAL_MS = 10_000;
const SILENT_BELOW_BYTES = 10_000_000;

/** A bar on a terminal. In a log it is a line now and then, and only for a large file. */
export class ImportProgress {
  private readonly bar: SingleBar;

  /** `sizeBytes` is null for a pipe. */
  constructor(sizeBytes: number | null) {
    this.bar = new SingleBar(
      {
        stream: process.stderr,
        format: sizeBytes
          ? '{bar} {percentage}% | {rows} rows | {eta_formatted} left'
          : '{rows} rows',
        clearOnComplete: true,
        // It would otherwise leave a terminal without line wrapping if the process were killed.
        linewrap: true,
        noTTYOutput: (sizeBytes ?? 0) >= SILENT_BELOW_BYTES,
        notTTYSchedule: LOG_INTERVAL_MS,
      },
      Presets.shades_classic,
    );
    this.bar.start(sizeBytes ?? 0, 0, { rows: 0 });
  }

  update(bytesRead: number, rows: number): void {
    this.bar.update(bytesRead, { rows });
  }

  stop(): void {
    this.bar.stop();
  }
}
