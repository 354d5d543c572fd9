import { fromDecimal, roundDown, showAmount } from '@adtill/kernel';

/** Plain text only, so that no name can become markup. */
export interface EmailText {
  readonly subject: string;
  readonly body: string;
}

/** What is left out of a text. */
type Absent = null | false;
/** One line, or several with no gap between them. */
export type Paragraph = string | readonly (string | Absent)[] | Absent;

/** Line breaks, other control characters, and the marks that turn the text after them round. */
const NOT_IN_A_LINE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

/** A line stays one line, so a name in it cannot pose as a header or as other bank details. */
export function emailText(subject: string, paragraphs: readonly Paragraph[]): EmailText {
  const body = paragraphs
    .map((paragraph) => [paragraph].flat().filter((line) => typeof line === 'string'))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(oneLine).join('\n'))
    .join('\n\n');
  return { subject: oneLine(subject), body: `${body}\n` };
}

/** Funds can hold a fraction of a minor unit, which nobody could pay or spend. */
export function money(amount: string, currency: string): string {
  return `${showAmount(roundDown(fromDecimal(amount), currency), currency)} ${currency}`;
}

function oneLine(text: string): string {
  return text.replace(NOT_IN_A_LINE, ' ');
}
