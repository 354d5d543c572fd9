import type { Day, Id } from '@adtill/kernel';
import type { BankLine } from './bank-line';
import type { Statement, StatementFormat } from './statement';

/** What an import found. Each line of the file counts once. */
interface LineCounts {
  /** New payments. */
  readonly booked: number;
  /** Payments that were typed in before. */
  readonly recorded: number;
  readonly unmatched: number;
  /** Lines of earlier statements. */
  readonly duplicates: number;
  /** Money that left, and lines of no amount. They are not kept. */
  readonly debits: number;
  readonly pending: number;
  /** Lines from before the books start, which the earlier system has booked. They are not kept. */
  readonly beforeStart: number;
}

export interface StatementSummary extends LineCounts {
  readonly name: string;
  readonly format: StatementFormat;
  readonly firstDay: Day | null;
  readonly lastDay: Day | null;
}

export interface ImportedStatement extends StatementSummary {
  readonly id: Id;
  readonly createdAt: Date;
}

/** A line that is dated ahead is only announced, and may yet change. */
export function asOf(statement: Statement, today: Day): Statement {
  const lines = statement.lines.filter(({ date }) => date <= today);
  return {
    ...statement,
    lines,
    pending: statement.pending + statement.lines.length - lines.length,
  };
}

/** A statement without the lines that are not Adtill's to book. */
export type StatementInBooks = Statement & Pick<LineCounts, 'beforeStart'>;

export function since(statement: Statement, booksStart: Day | null): StatementInBooks {
  const lines = statement.lines.filter(({ date }) => date >= (booksStart ?? date));
  return { ...statement, lines, beforeStart: statement.lines.length - lines.length };
}

export function daysOf({ lines }: Statement): Pick<StatementSummary, 'firstDay' | 'lastDay'> {
  const days = lines.map(({ date }) => date).sort();
  return { firstDay: days[0] ?? null, lastDay: days.at(-1) ?? null };
}

export function summarize(
  statement: StatementInBooks,
  kept: readonly BankLine[],
  duplicates: number,
): StatementSummary {
  const { name, format, pending, beforeStart, lines } = statement;
  const count = (status: BankLine['status']): number =>
    kept.filter((line) => line.status === status).length;
  return {
    name,
    format,
    ...daysOf(statement),
    booked: count('booking'),
    recorded: count('booked'),
    unmatched: count('unmatched'),
    duplicates,
    debits: lines.length - kept.length - duplicates,
    pending,
    beforeStart,
  };
}
