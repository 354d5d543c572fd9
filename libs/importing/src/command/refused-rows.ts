import type { Refusal } from './import-job';

/** For each reason, so that a million rows with one cause cannot hide ten with another. */
const MAX_LISTED_ROWS = 100;
const MAX_PRINTED_ENTRIES = 20;

export interface RefusedRow extends Refusal {
  readonly line: number;
  readonly id: string | null;
}

/** Counts refused rows and keeps the first ones. Its size does not grow with the file. */
export class RefusedRows {
  count = 0;
  readonly countByReason = new Map<string, number>();
  readonly first: RefusedRow[] = [];

  add(row: RefusedRow): void {
    this.count++;
    const count = (this.countByReason.get(row.reason) ?? 0) + 1;
    this.countByReason.set(row.reason, count);
    // A copy, because a piece of a string keeps the whole block of the file in memory.
    if (count <= MAX_LISTED_ROWS) this.first.push(structuredClone(row));
  }

  describe(
    remedies: Partial<Record<string, string>>,
    whereElse = '--rejects FILE lists them all',
  ): string[] {
    return [...this.countByReason].flatMap(([reason, count]) => [
      `Refused ${rowCount(count)} as ${reason}. ${remedies[reason] ?? ''}`,
      ...listed(
        this.first.filter((row) => row.reason === reason),
        count,
        whereElse,
      ),
      '',
    ]);
  }
}

/** Neighbouring lines with one cause make one entry. */
function listed(rows: readonly RefusedRow[], total: number, whereElse: string): string[] {
  const entries: { from: number; to: number; detail: string }[] = [];
  let shown = 0;
  for (const { line, detail } of rows) {
    const last = entries.at(-1);
    if (last?.detail === detail && last.to === line - 1) last.to = line;
    else if (entries.length < MAX_PRINTED_ENTRIES) entries.push({ from: line, to: line, detail });
    else break;
    shown++;
  }
  const lines = entries.map(
    ({ from, to, detail }) =>
      `  ${from === to ? `line ${from}` : `lines ${from}-${to}`}: ${detail}`,
  );
  if (total > shown) lines.push(`  and ${total - shown} more; ${whereElse}`);
  return lines;
}

export function rowCount(count: number): string {
  return count === 1 ? '1 row' : `${count} rows`;
}
