import { printResult } from '@adtill/platform';
import { quoted } from '../column-matcher';
import type { TableFile } from '../table-file';
import type { TableField } from '../table-types';
import type { SkippedRows } from './batch-feed';
import type { ImportJob } from './import-job';
import { rowCount, type RefusedRows } from './refused-rows';

const MAX_PRINTED_LINES = 10;

export interface ImportOutcome {
  readonly table: TableFile<string>;
  readonly job: Omit<ImportJob<string, object>, 'read' | 'run'>;
  readonly refused: RefusedRows;
  readonly skipped: SkippedRows;
  readonly dryRun: boolean;
  /** The whole file was read. */
  readonly complete: boolean;
}

/** How the file was understood. It is shown before anything is imported. */
export function describeColumns(
  table: TableFile<string>,
  fields: readonly TableField[],
  set: ReadonlyMap<string, string> | undefined,
): string {
  const { used, ignored } = table.format.columns;
  const { header, sheet } = table.format;
  const sources = fields.flatMap(({ name, whenAbsent }) => {
    const [column, value] = [used.get(name), set?.get(name)];
    if (column !== undefined) return column === name ? name : `${name} from ${quoted(column)}`;
    if (value) return `${name} set to ${quoted(value)}`;
    return whenAbsent === undefined ? [] : `${name} by default (${whenAbsent})`;
  });
  const lines = [`Fields: ${sources.join(', ')}`];
  if (sheet !== undefined) lines.unshift(`Sheet: ${quoted(sheet)}`);
  if (ignored.length > 0) lines.push(`Ignored columns: ${ignored.map(quoted).join(', ')}`);
  if (header && header.line > 1)
    lines.push(`Ignored lines: all above the header, on line ${header.line}`);
  return lines.join('\n');
}

export function describeSkipped({ summary, summaryLines, zeroQuantity }: SkippedRows): string[] {
  const lines: string[] = [];
  if (summary > 0) {
    const first = summaryLines.slice(0, MAX_PRINTED_LINES).join(', ');
    const more = summary > MAX_PRINTED_LINES ? ' and more' : '';
    lines.push(
      summary === 1
        ? `Skipped 1 summary row, on line ${first}.`
        : `Skipped ${summary} summary rows, on lines ${first}${more}.`,
    );
  }
  if (zeroQuantity > 0) lines.push(`Skipped ${rowCount(zeroQuantity)} with no events.`);
  return lines;
}

export function outcomeAsJson({
  table,
  job,
  refused,
  skipped,
  dryRun,
  complete,
}: ImportOutcome): object {
  return {
    dry_run: dryRun,
    complete,
    ...job.summary(refused.count).json,
    skipped: skipped.summary + skipped.zeroQuantity,
    skipped_by_reason: { summary: skipped.summary, zero_quantity: skipped.zeroQuantity },
    summary_lines: skipped.summaryLines,
    rejected_by_reason: Object.fromEntries(refused.countByReason),
    rejected_rows: refused.first,
    columns: Object.fromEntries(table.format.columns.used),
    ignored_columns: table.format.columns.ignored,
  };
}

/** What was passed over, or may be wrong, without being refused. */
export function notesOn({ table, skipped }: ImportOutcome): string[] {
  const { unendedLine } = table.file;
  const lines = describeSkipped(skipped);
  if (table.format.header && unendedLine !== null)
    lines.push(`Line ${unendedLine} has no line end: check that it is not cut off.`);
  return lines;
}

export function printOutcome(asJson: boolean, outcome: ImportOutcome): void {
  const { job, refused, dryRun, complete } = outcome;
  const lines = refused.describe(job.remedies);
  if (!complete) lines.push('Stopped before the end of the file.');
  if (dryRun) lines.push('Dry run: nothing was kept.');
  lines.push(...job.summary(refused.count).lines, ...notesOn(outcome));
  if (refused.count > 0 && !dryRun) {
    lines.push(`Import the file again once the causes are mended: ${job.whyRepeatIsSafe}.`);
  }
  printResult(asJson, outcomeAsJson(outcome), lines.join('\n'));
}
