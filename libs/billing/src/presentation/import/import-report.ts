import { formatMoney, type Money } from '@adtill/kernel';
import { quoted, type TableFile } from '@adtill/platform';
import { EVENT_FIELDS, type EventField } from './event-rows';
import type { CurrencyTotals, ImportTally, RefusedRow } from './import-tally';

const MAX_PRINTED_ENTRIES = 20;

const REMEDIES: Partial<Record<string, string>> = {
  invalid: 'Mend these rows, or give the option that they name.',
  unknown_campaign: 'campaign_id takes the id that Adtill gave the campaign.',
  id_conflict:
    'These ids were recorded with other content, which stands. Use the options of the first import, or give new events ids of their own.',
  not_started: "Move the campaign's starts_on earlier, or record them unbilled with --absorb.",
  out_of_funds:
    'Record a payment or raise the credit limit, or bill only what the funds cover with --absorb.',
};

export interface ImportOutcome {
  readonly table: TableFile<EventField>;
  readonly tally: ImportTally;
  readonly dryRun: boolean;
  /** The whole file was read. */
  readonly complete: boolean;
}

/** How the file was understood. It is shown before anything is billed. */
export function describeColumns(
  table: TableFile<EventField>,
  set: ReadonlyMap<string, string> | undefined,
): string {
  const { used, ignored } = table.format.columns;
  const { header } = table.format;
  const sources = EVENT_FIELDS.flatMap(({ name, whenAbsent }) => {
    const [column, value] = [used.get(name), set?.get(name)];
    if (column !== undefined) return column === name ? name : `${name} from ${quoted(column)}`;
    if (value) return `${name} set to ${quoted(value)}`;
    return whenAbsent === undefined ? [] : `${name} by default (${whenAbsent})`;
  });
  const lines = [`Fields: ${sources.join(', ')}`];
  if (ignored.length > 0) lines.push(`Ignored columns: ${ignored.map(quoted).join(', ')}`);
  if (header && header.line > 1)
    lines.push(`Ignored lines: all above the header, on line ${header.line}`);
  return lines.join('\n');
}

export function reportAsJson({ table, tally, dryRun, complete }: ImportOutcome): object {
  const perCurrency = <T>(
    value: (totals: CurrencyTotals, format: (amount: Money) => string) => T,
  ): Record<string, T> =>
    Object.fromEntries(
      [...tally.byCurrency].map(([currency, totals]) => [
        currency,
        value(totals, (amount) => formatMoney(amount, currency)),
      ]),
    );
  return {
    dry_run: dryRun,
    complete,
    recorded: tally.recorded,
    duplicate: tally.duplicate,
    rejected: tally.rejected,
    billed: perCurrency(({ billed }, format) => format(billed)),
    absorbed: perCurrency(({ absorbed }, format) => format(absorbed)),
    absorbed_by_reason: perCurrency(({ absorbedByReason }, format) =>
      Object.fromEntries([...absorbedByReason].map(([reason, amount]) => [reason, format(amount)])),
    ),
    rejected_by_reason: Object.fromEntries(tally.rejectedByReason),
    rejected_rows: tally.firstRefused,
    defaulted: Object.fromEntries(tally.defaulted),
    columns: Object.fromEntries(table.format.columns.used),
    ignored_columns: table.format.columns.ignored,
  };
}

export function reportAsText({ table, tally, dryRun, complete }: ImportOutcome): string {
  const lines = [...tally.rejectedByReason].flatMap(([reason, count]) => [
    `Refused ${rowCount(count)} as ${reason}. ${REMEDIES[reason] ?? ''}`,
    ...listRefused(
      tally.firstRefused.filter((row) => row.reason === reason),
      count,
    ),
    '',
  ]);
  if (!complete) lines.push('Stopped before the end of the file.');
  if (dryRun) lines.push('Dry run: nothing was kept.');
  lines.push(
    `Recorded ${tally.recorded}, duplicate ${tally.duplicate}, rejected ${tally.rejected}`,
  );
  for (const [currency, { billed, absorbed, absorbedByReason }] of tally.byCurrency) {
    const show = (amount: Money): string => `${formatMoney(amount, currency)} ${currency}`;
    lines.push(`Billed ${show(billed)}, absorbed ${show(absorbed)}`);
    for (const [reason, amount] of absorbedByReason) lines.push(`  ${reason}: ${show(amount)}`);
  }
  for (const { name, whenAbsent = '' } of EVENT_FIELDS) {
    const count = table.format.columns.used.has(name) && tally.defaulted.get(name);
    if (count) lines.push(`${rowCount(count)} had no ${name}, and took ${whenAbsent}.`);
  }
  if (table.format.header && table.file.unendedLine !== null) {
    lines.push(`Line ${table.file.unendedLine} has no line end: check that it is not cut off.`);
  }
  if (tally.rejected > 0 && !dryRun) {
    lines.push('Import the file again once the causes are mended: nothing is billed twice.');
  }
  return lines.join('\n');
}

/** Neighbouring lines with one cause make one entry. */
function listRefused(rows: readonly RefusedRow[], total: number): string[] {
  const entries: { from: number; to: number; detail: string }[] = [];
  let listed = 0;
  for (const { line, detail } of rows) {
    const last = entries.at(-1);
    if (last?.detail === detail && last.to === line - 1) last.to = line;
    else if (entries.length < MAX_PRINTED_ENTRIES) entries.push({ from: line, to: line, detail });
    else break;
    listed++;
  }
  const lines = entries.map(
    ({ from, to, detail }) =>
      `  ${from === to ? `line ${from}` : `lines ${from}-${to}`}: ${detail}`,
  );
  if (total > listed) lines.push(`  and ${total - listed} more; --rejects FILE lists them all`);
  return lines;
}

function rowCount(count: number): string {
  return count === 1 ? '1 row' : `${count} rows`;
}
