import { rowCount } from '@adtill/importing';
import { formatMoney, type Money } from '@adtill/kernel';
import { EVENT_FIELDS } from './event-rows';
import type { CurrencyTotals, ImportTally } from './import-tally';

export function summaryAsJson(tally: ImportTally, rejected: number): object {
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
    recorded: tally.recorded,
    duplicate: tally.duplicate,
    rejected,
    billed: perCurrency(({ billed }, format) => format(billed)),
    absorbed: perCurrency(({ absorbed }, format) => format(absorbed)),
    absorbed_by_reason: perCurrency(({ absorbedByReason }, format) =>
      Object.fromEntries([...absorbedByReason].map(([reason, amount]) => [reason, format(amount)])),
    ),
    defaulted: Object.fromEntries(tally.defaulted),
  };
}

export function summaryAsLines(
  tally: ImportTally,
  rejected: number,
  columns: ReadonlyMap<string, string>,
): string[] {
  const lines = [`Recorded ${tally.recorded}, duplicate ${tally.duplicate}, rejected ${rejected}`];
  for (const [currency, { billed, absorbed, absorbedByReason }] of tally.byCurrency) {
    const show = (amount: Money): string => `${formatMoney(amount, currency)} ${currency}`;
    lines.push(`Billed ${show(billed)}, absorbed ${show(absorbed)}`);
    for (const [reason, amount] of absorbedByReason) lines.push(`  ${reason}: ${show(amount)}`);
  }
  for (const { name, whenAbsent = '' } of EVENT_FIELDS) {
    const count = columns.has(name) && tally.defaulted.get(name);
    if (count) lines.push(`${rowCount(count)} had no ${name}, and took ${whenAbsent}.`);
  }
  return lines;
}
