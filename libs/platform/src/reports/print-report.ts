import { pipeline } from 'node:stream/promises';
import { CancellableRead } from '../database/cancellable-read';
import type { Report, ReportRow } from './report';
import { formatReport, type ReportFormat } from './report-formats';

export async function printReport<Row extends ReportRow<Row>>(
  read: () => Promise<Report<Row>>,
  format: ReportFormat,
): Promise<void> {
  const cancellable = new CancellableRead();
  const report = await cancellable.run(read);
  try {
    await pipeline(formatReport(report, format, cancellable), process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
  if (cancellable.maxLagMs > 0)
    process.stderr.write(`Read from a replica that may be ${cancellable.maxLagMs} ms behind.\n`);
}
