import { pipeline } from 'node:stream/promises';
import type { Report, ReportRow } from './report';
import { formatReport, type ReportFormat } from './report-formats';

export async function printReport<Row extends ReportRow<Row>>(
  report: Report<Row>,
  format: ReportFormat,
): Promise<void> {
  try {
    await pipeline(formatReport(report, format), process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
