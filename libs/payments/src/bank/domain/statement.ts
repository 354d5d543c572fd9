import type { Day, Money } from '@adtill/kernel';

export const MAX_STATEMENT_LINES = 20_000;
const MAX_TEXT_CHARACTERS = 2_000;

export const STATEMENT_FORMATS = ['camt.053', 'table'] as const;
export type StatementFormat = (typeof STATEMENT_FORMATS)[number];

/** One transfer that the bank has booked, whatever the file's format. */
export interface StatementLine {
  /** The day on which the bank booked it. */
  readonly date: Day;
  readonly valueDate: Day | null;
  /** Below zero for money that left the account. */
  readonly amount: Money;
  readonly currency: string;
  /** What the payer wrote. */
  readonly text: string;
  /** What else the banks say about it. It is searched only if the text names nobody. */
  readonly details: string;
  readonly counterparty: string | null;
  /** The operator's own account. */
  readonly account: string | null;
  /** The bank's id. Some banks give none, and some give one id to several lines. */
  readonly bankId: string | null;
  /** What banks have charged for it, where the file says so. */
  readonly charges: Money | null;
  /** The sum under which the bank booked it together with others. */
  readonly batchTotal: Money | null;
  /**
   * Why the file itself casts doubt on it: it undoes an earlier transfer, it is a sum of transfers
   * that the file does not list, or it repeats an earlier row with its id.
   */
  readonly warning: 'reversal' | 'batch' | 'repeated_id' | null;
}

export interface Statement {
  readonly name: string;
  readonly format: StatementFormat;
  /** Files of one layout spell a transfer alike, and their ids can be compared. */
  readonly layout: string;
  readonly lines: readonly StatementLine[];
  /** How many lines the bank has not booked yet. A later statement brings them again. */
  readonly pending: number;
}

/** On one line, and not too long. It is cut between words, because half a number is another number. */
export function tidyText(parts: readonly (string | null | undefined)[]): string {
  const text = parts
    .join(' ')
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (text.length <= MAX_TEXT_CHARACTERS) return text;
  return text.slice(0, Math.max(text.lastIndexOf(' ', MAX_TEXT_CHARACTERS), 0));
}

/** In capitals, with one space between words and nothing else. */
export function plainWords(text: string | null): string {
  return (text ?? '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Whether `part` stands in `text` as whole words. Both are `plainWords`. */
export function hasWords(text: string, part: string): boolean {
  return part !== '' && ` ${text} `.includes(` ${part} `);
}

/** An id that is no longer than a row's number may be just that, and differ in the next export. */
export function isLastingId(id: string): boolean {
  return !/^\d{1,4}$/.test(id);
}

/** Banks write such words where they have no id. */
export function isId(text: string): boolean {
  return !/^(?:NOT ?PROVIDED|NONREF|NOREF|N\/?A|0+|-)?$/i.test(text);
}
