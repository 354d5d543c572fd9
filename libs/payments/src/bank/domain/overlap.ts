import { entryOf, type Id } from '@adtill/kernel';
import type { Name } from './payee';
import { daysBetween, hasWords, isLastingId, plainWords, type StatementLine } from './statement';

/** A table may give the value date in place of the booking date. A long weekend can lie between them. */
export const MAX_DAYS_APART = 4;

export interface Sighting {
  readonly layout: string;
  readonly id: string;
}

/** What is compared of a line, whether it is in the file or was stored before. */
export interface Comparable extends StatementLine {
  readonly layout: string;
  /** Its id in each layout in which it has been seen with one. */
  readonly sightings: readonly Sighting[];
  /** What its text clearly names. */
  readonly names: readonly Name[];
}

export interface EarlierLine extends Comparable {
  readonly id: Id;
  readonly status: string;
  readonly duplicateOf: Id | null;
}

export interface Overlap {
  readonly earlier: EarlierLine;
  /** If not, finance decides. */
  readonly isCertain: boolean;
}

type Spelled<Line> = Line & { readonly words: string; readonly payer: string };
type Line = Spelled<Comparable>;
type Earlier = Spelled<EarlierLine>;

interface Rule {
  readonly isCertain: boolean;
  /** Two lines of one amount are compared if they share a key. */
  keys(line: Line): string[];
  accepts(line: Line, earlier: Earlier): boolean;
}

const idsOf = (line: Line): string[] => line.sightings.map(({ id }) => id);
const onDay = (line: Line, ...parts: string[]): string[] =>
  parts.filter(Boolean).map((part) => `${line.date} ${part}`);

/** The best evidence comes first, so that no line takes the place of one that fits better. */
const RULES: readonly Rule[] = [
  {
    isCertain: true,
    keys: (line) => onDay(line, ...idsOf(line).map((id) => `${id} ${line.words}`)),
    accepts: () => true,
  },
  {
    isCertain: true,
    keys: (line) => onDay(line, ...idsOf(line).filter(isLastingId)),
    accepts: (line, earlier) => !nameOthers(line, earlier),
  },
  {
    isCertain: true,
    keys: (line) => onDay(line, `${line.words}/${line.payer}`),
    accepts: (line, earlier) => otherIdOf(line, earlier) === undefined,
  },
  // Another format spells the text in its own way, so it is enough that one thing agrees.
  inAnotherLayout((line) => line.names.map(({ invoiceId }) => invoiceId ?? '')),
  inAnotherLayout((line) => line.names.map(({ advertiserId }) => advertiserId)),
  inAnotherLayout((line) => [line.payer]),
  inAnotherLayout(() => ['any'], readAlike),
  {
    isCertain: false,
    keys: (line) => [line.date],
    accepts: (line, earlier) =>
      mayBeSame(line, earlier) && (line.layout !== earlier.layout || havePayerAlike(line, earlier)),
  },
  {
    isCertain: false,
    keys: (line) => [...line.names.map(({ advertiserId }) => advertiserId), line.payer, line.words],
    accepts: (line, earlier) =>
      line.layout !== earlier.layout &&
      mayBeSame(line, earlier) &&
      mayShareDay(line, earlier) &&
      (line.names.length > 0 || readAlike(line, earlier)),
  },
];

function inAnotherLayout(
  evidence: (line: Line) => string[],
  agree: Rule['accepts'] = () => true,
): Rule {
  return {
    isCertain: true,
    keys: (line) => onDay(line, ...evidence(line)),
    accepts: (line, earlier) =>
      line.layout !== earlier.layout && mayBeSame(line, earlier) && agree(line, earlier),
  };
}

/**
 * For each line of a file, the stored line that it repeats, if any. A stored line accounts for one
 * line at most, so a file with two like lines brings a second payment where one was known.
 */
export function findOverlaps(
  lines: readonly Comparable[],
  stored: readonly EarlierLine[],
): (Overlap | null)[] {
  if (stored.length === 0) return lines.map(() => null);
  const spelled = lines.map(spell);
  const found: (Overlap | null)[] = lines.map(() => null);
  const unclaimed = new Set(stored.map(spell));
  for (const rule of RULES) {
    const keysOf = (line: Line): string[] =>
      rule.keys(line).map((key) => `${line.currency} ${String(line.amount)} ${key}`);
    const index = new Map<string, Set<Earlier>>();
    for (const earlier of unclaimed)
      for (const key of keysOf(earlier)) entryOf(index, key, () => new Set()).add(earlier);

    for (const [place, line] of spelled.entries()) {
      if (found[place]) continue;
      const earlier = firstOf(
        keysOf(line).map((key) => index.get(key) ?? []),
        (other) => mayShareAccount(line, other, rule.isCertain) && rule.accepts(line, other),
      );
      if (!earlier) continue;
      unclaimed.delete(earlier);
      for (const key of keysOf(earlier)) index.get(key)?.delete(earlier);
      found[place] = { earlier, isCertain: rule.isCertain };
    }
  }
  const batchOf = batchesAmong([...unclaimed]);
  return spelled.map((line, place) => found[place] ?? batchOf(line));
}

/** A stored line learns its id in each layout, so that a like line with another id is not taken for it. */
export function newSightings(
  lines: readonly Comparable[],
  overlaps: readonly (Overlap | null)[],
): Pick<EarlierLine, 'id' | 'sightings'>[] {
  return lines.flatMap(({ layout, sightings }, place) => {
    const overlap = overlaps[place];
    if (!overlap?.isCertain || sightings.length === 0) return [];
    const { id, sightings: known } = overlap.earlier;
    if (known.some((sighting) => sighting.layout === layout)) return [];
    return { id, sightings: [...known, ...sightings] };
  });
}

/** One file lists the transfers of a batch, and another only their sum. */
function batchesAmong(stored: readonly Earlier[]): (line: Line) => Overlap | null {
  const [sums, parts] = [new Map<string, Earlier[]>(), new Map<string, Earlier[]>()];
  const keyOf = ({ date, currency, amount, batchTotal }: Line): string =>
    `${date} ${currency} ${String(batchTotal ?? amount)}`;
  for (const earlier of stored) {
    if (earlier.batchTotal !== null) entryOf(parts, keyOf(earlier), () => []).push(earlier);
    else if (earlier.status !== 'ignored') entryOf(sums, keyOf(earlier), () => []).push(earlier);
  }
  return (line) => {
    const earlier = (line.batchTotal === null ? parts : sums)
      .get(keyOf(line))
      ?.find(
        (other) =>
          mayShareAccount(line, other, false) &&
          (line.layout !== other.layout || line.warning === 'batch' || other.warning === 'batch'),
      );
    return earlier ? { earlier, isCertain: false } : null;
  };
}

function spell<Given extends Comparable>(line: Given): Spelled<Given> {
  return { ...line, words: plainWords(line.text), payer: plainWords(line.counterparty) };
}

function firstOf<Item>(lists: Iterable<Item>[], fits: (item: Item) => boolean): Item | undefined {
  for (const list of lists) for (const item of list) if (fits(item)) return item;
  return undefined;
}

function mayBeSame(line: Line, earlier: Earlier): boolean {
  const otherId = otherIdOf(line, earlier);
  // A line that was held back as a duplicate is no transfer of its own, unless finance has booked it.
  const isSuspect = earlier.duplicateOf !== null && earlier.status !== 'booked';
  return (
    !isSuspect && (otherId === undefined || !isLastingId(otherId)) && !nameOthers(line, earlier)
  );
}

/** The id that the stored line has in this file's layout, if it is not the line's. */
function otherIdOf({ layout, bankId }: Line, earlier: Earlier): string | undefined {
  const seen = earlier.sightings.find((sighting) => sighting.layout === layout);
  return bankId === null || seen?.id === bankId ? undefined : seen?.id;
}

/** An IBAN holds the account's own number. Another layout may also call one account by another. */
function mayShareAccount(line: Line, other: Line, isCertain: boolean): boolean {
  const [a, b] = [line.account, other.account];
  if (a === null || b === null || a.includes(b) || b.includes(a)) return true;
  return !isCertain && line.layout !== other.layout;
}

function nameOthers({ names: some }: Line, { names: others }: Line): boolean {
  const agree = (a: Name, b: Name): boolean =>
    a.advertiserId === b.advertiserId &&
    (a.invoiceId === null || b.invoiceId === null || a.invoiceId === b.invoiceId);
  return some.length > 0 && others.length > 0 && !some.some((a) => others.some((b) => agree(a, b)));
}

function havePayerAlike({ payer: a }: Line, { payer: b }: Line): boolean {
  return a === '' || b === '' || hasWords(a, b) || hasWords(b, a);
}

function readAlike(a: Line, b: Line): boolean {
  return (hasWords(a.words, b.words) || hasWords(b.words, a.words)) && havePayerAlike(a, b);
}

function mayShareDay(a: Line, b: Line): boolean {
  if (a.valueDate === null && b.valueDate === null)
    return Math.abs(daysBetween(a.date, b.date)) <= MAX_DAYS_APART;
  return a.valueDate === b.date || b.valueDate === a.date;
}
