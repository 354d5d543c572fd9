import { groupBy, indexBy } from '@adtill/kernel';
import { idIn, spellingOf, type Comparable, type EarlierLine, type Spelled } from './overlap-rules';
import { isLastingId } from './statement';

type Earlier = Spelled<EarlierLine>;

/**
 * The stored lines without an id whose day the file has only in part, since it lacks an amount that
 * came with them. A like line in such a file may be a second transfer, later in the day.
 */
export function ofPartialDays(
  lines: readonly Comparable[],
  stored: readonly Earlier[],
  layout: string,
): Set<Earlier> {
  const keyOf = ({ date, currency, amount }: Comparable): string =>
    `${date} ${currency} ${String(amount)}`;
  const inFile = new Set(lines.map(keyOf));
  const days = groupBy(
    stored.filter((earlier) => earlier.layout === layout),
    ({ statementId, account, date }) => `${statementId} ${account ?? ''} ${date}`,
  );
  return new Set(
    [...days.values()]
      .filter((day) => day.some((earlier) => !inFile.has(keyOf(earlier))))
      .flat()
      .filter((earlier) => {
        const id = idIn(layout, earlier);
        return id === undefined || !isLastingId(id);
      }),
  );
}

/** A line that finance has ignored as a copy is one with its original, so the two account for one line. */
export function withoutIgnoredCopies(
  stored: readonly Earlier[],
  partial: ReadonlySet<Earlier>,
): Earlier[] {
  const byId = indexBy(stored, ({ id }) => id);
  return stored.filter((line) => {
    if (line.status !== 'ignored' || line.duplicateOf === null || line.bankId !== null) return true;
    const original = byId.get(line.duplicateOf);
    return (
      original?.layout !== line.layout ||
      original.account !== line.account ||
      spellingOf(original) !== spellingOf(line) ||
      partial.has(original)
    );
  });
}
