import { addDays, daysBetween, type Id } from '@adtill/kernel';
import type { Name } from './payee';
import { hasWords, isLastingId, type StatementLine } from './statement';

/** A table may give the value date in place of the booking date. A long weekend can lie between them. */
export const MAX_DAYS_APART = 4;

interface Sighting {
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
  readonly statementId: Id;
  readonly status: string;
  readonly duplicateOf: Id | null;
}

/** With its text and its counterparty as `plainWords`. */
export type Spelled<Given> = Given & { readonly words: string; readonly payer: string };
type Line = Spelled<Comparable>;
type Earlier = Spelled<EarlierLine>;

/** One kind of evidence that a line repeats a stored line of the same amount. */
export interface Rule {
  /** If not, finance decides. */
  readonly isCertain: boolean;
  /** It compares ids. Every other rule passes over a stored line that is known under another. */
  readonly isById?: true;
  /** The stored lines that it looks at, for a file of this layout. By default, all. */
  among?(earlier: Earlier, layout: string): boolean;
  /** Two lines are compared if they share a key. */
  keys(line: Line): string[];
  /** The keys under which a line looks, where they are not those under which it would be stored. */
  probes?(line: Line): string[];
  accepts(line: Line, earlier: Earlier): boolean;
}

const idsOf = (line: Line): string[] => line.sightings.map(({ id }) => id);
const advertisersOf = (line: Line): string[] => line.names.map(({ advertiserId }) => advertiserId);
const cluesOf = (line: Line): string[] => [...advertisersOf(line), line.payer, line.words];
const pairs = (some: readonly (string | null)[], others: readonly (string | null)[]): string[] =>
  some.filter(Boolean).flatMap((a) => others.filter(Boolean).map((b) => [a, b].join(' ')));

/** Keys for an optional detail: two lines match if they share a value, or either has none. */
const stored = (values: string[]): string[] => ['any', ...(values[0] ? values : ['none'])];
const sought = (values: string[]): string[] => (values[0] ? [...values, 'none'] : ['any']);

/** A line that was held back as a duplicate is no transfer of its own, unless finance has booked it. */
const isTransfer = ({ duplicateOf, status }: Earlier): boolean =>
  duplicateOf === null || status === 'booked' || status === 'booking';
const ofAnotherLayout = (earlier: Earlier, layout: string): boolean =>
  isTransfer(earlier) && earlier.layout !== layout;

export const spellingOf = (line: Line): string => `${line.date} ${line.words}/${line.payer}`;

const SAME_SPELLING: Rule = {
  isCertain: true,
  keys: (line) => [spellingOf(line)],
  accepts: (line, earlier) => line.bankId === null || idIn(line.layout, earlier) === undefined,
};

/** The best evidence comes first, so that no line takes the place of one that fits better. */
export const RULES: readonly Rule[] = [
  {
    isCertain: true,
    isById: true,
    keys: (line) => pairs([`${line.date} ${line.words}`], idsOf(line)),
    accepts: havePayerAlike,
  },
  {
    isCertain: true,
    isById: true,
    keys: (line) => pairs([line.date], idsOf(line).filter(isLastingId)),
    accepts: mayNameTheSame,
  },
  SAME_SPELLING,
  // Another format spells the text in its own way, so it is enough that one thing agrees.
  agreeOn((line) => line.names.map(({ invoiceId }) => invoiceId)),
  agreeOn(advertisersOf),
  agreeOn((line) => [line.payer]),
  {
    ...agreeOn(() => ['any']),
    accepts: (line, earlier) => mayNameTheSame(line, earlier) && readAlike(line, earlier),
  },
  // Like lines that no rule above has matched are from a day that the file has only in part.
  { ...SAME_SPELLING, isCertain: false },
  // The same id on a neighbouring day: the bank may have moved it, or may use an id again.
  {
    isCertain: false,
    isById: true,
    among: isTransfer,
    keys: (line) => idsOf(line).filter(isLastingId),
    accepts: (line, earlier) => areDaysClose(line, earlier) && mayNameTheSame(line, earlier),
  },
  // The same day, and nothing that speaks against it.
  {
    isCertain: false,
    among: (earlier, layout) => isTransfer(earlier) && earlier.layout === layout,
    keys: (line) => pairs([line.date], pairs(stored(advertisersOf(line)), stored([line.payer]))),
    probes: (line) => pairs([line.date], pairs(sought(advertisersOf(line)), sought([line.payer]))),
    accepts: mayNameTheSame,
  },
  {
    isCertain: false,
    among: ofAnotherLayout,
    keys: (line) => pairs([line.date], stored(advertisersOf(line))),
    probes: (line) => pairs([line.date], sought(advertisersOf(line))),
    accepts: mayNameTheSame,
  },
  // One layout gives the value date where the other gives the booking date.
  {
    isCertain: false,
    among: ofAnotherLayout,
    keys: (line) => pairs([line.date, line.valueDate], cluesOf(line)),
    probes: (line) => pairs(daysAround(line), cluesOf(line)),
    accepts: (line, earlier) =>
      mayNameTheSame(line, earlier) &&
      mayShareDay(line, earlier) &&
      (line.names.length > 0 || readAlike(line, earlier)),
  },
  // They name different payees. But a payer can word each field differently, a format can cut the
  // text short, and an invoice's number passes to its replacement.
  {
    isCertain: false,
    among: ofAnotherLayout,
    keys: (line) => pairs([line.date], [...cluesOf(line), ...idsOf(line).filter(isLastingId)]),
    accepts: () => true,
  },
];

function agreeOn(evidence: (line: Line) => (string | null)[]): Rule {
  return {
    isCertain: true,
    among: ofAnotherLayout,
    keys: (line) => pairs([line.date], evidence(line)),
    accepts: mayNameTheSame,
  };
}

export function idIn(layout: string, { sightings }: EarlierLine): string | undefined {
  return sightings.find((sighting) => sighting.layout === layout)?.id;
}

function mayNameTheSame({ names: some }: Line, { names: others }: Line): boolean {
  const agree = (a: Name, b: Name): boolean =>
    a.advertiserId === b.advertiserId &&
    (a.invoiceId === null || b.invoiceId === null || a.invoiceId === b.invoiceId);
  return (
    some.length === 0 || others.length === 0 || some.some((a) => others.some((b) => agree(a, b)))
  );
}

function overlap(one: string, other: string): boolean {
  return hasWords(one, other) || hasWords(other, one);
}

function havePayerAlike({ payer: a }: Line, { payer: b }: Line): boolean {
  return !a || !b || overlap(a, b);
}

function readAlike(a: Line, b: Line): boolean {
  return overlap(a.words, b.words) && havePayerAlike(a, b);
}

function areDaysClose(a: Line, b: Line): boolean {
  return Math.abs(daysBetween(a.date, b.date)) <= MAX_DAYS_APART;
}

function daysAround({ date, valueDate }: Line): string[] {
  if (valueDate !== null) return [date, valueDate];
  return Array.from({ length: 2 * MAX_DAYS_APART + 1 }, (_, n) =>
    addDays(date, n - MAX_DAYS_APART),
  );
}

function mayShareDay(a: Line, b: Line): boolean {
  if (a.valueDate === null && b.valueDate === null) return areDaysClose(a, b);
  return a.valueDate === b.date || b.valueDate === a.date;
}
