import { groupBy, type Money } from '@adtill/kernel';
import type { BankLine } from './bank-line';
import type { NewLine } from './decide';
import { plainWords } from './statement';

/** A direct debit can be taken back for 13 months. */
export const MAX_DAYS_TO_RETURN = 400;

/**
 * Gives each debit the latest credit of its amount that has its counterparty, its text or its
 * advertiser. A table does not mark a return, and its text seldom has the payment reference.
 */
export function withMirroredCredits(
  lines: readonly NewLine[],
  stored: readonly BankLine[],
): NewLine[] {
  const sizes = new Set(lines.map(({ amount }) => -amount));
  const clued = [
    ...stored.filter(({ status }) => status !== 'ignored'),
    ...lines.filter(({ amount }) => amount > 0n && sizes.has(amount)),
  ].flatMap((credit) => cluesOf(credit, credit.amount).map((clue) => ({ clue, credit })));
  const byClue = groupBy(clued, ({ clue }) => clue);
  return lines.map((line) => {
    if (line.amount > 0n) return line;
    const found = cluesOf(line, -line.amount)
      .map((clue) => byClue.get(clue)?.findLast(({ credit }) => credit.date <= line.date))
      .find(Boolean);
    if (!found) return line;
    return { ...line, mirrored: 'parts' in found.credit ? found.credit.parts : [] };
  });
}

function cluesOf(
  { currency, counterparty, text, names }: NewLine | BankLine,
  amount: Money,
): string[] {
  return [
    ...names.map(({ advertiserId }) => advertiserId),
    plainWords(counterparty),
    plainWords(text),
  ]
    .filter(Boolean)
    .map((clue) => `${currency} ${String(amount)} ${clue}`);
}
