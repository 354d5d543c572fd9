import { entryOf, forEachInSlices, mapInSlices } from '@adtill/kernel';
import {
  idIn,
  RULES,
  type Comparable,
  type EarlierLine,
  type Rule,
  type Spelled,
} from './overlap-rules';
import { ofPartialDays, withoutIgnoredCopies } from './partial-days';
import { isLastingId, plainWords } from './statement';

/** For each line and key, so that thousands of lines with one amount do not take quadratic time. */
const MAX_COMPARED = 100;

export interface Overlap {
  readonly earlier: EarlierLine;
  /** If not, finance decides. */
  readonly isCertain: boolean;
}

type Line = Spelled<Comparable>;
type Earlier = Spelled<EarlierLine>;

/**
 * For each line of a file, the stored line that it repeats, if any. A stored line accounts for one
 * line at most, so a file with two like lines brings a second payment where one was known.
 */
export async function findOverlaps(
  lines: readonly Comparable[],
  stored: readonly EarlierLine[],
): Promise<(Overlap | null)[]> {
  const layout = lines[0]?.layout;
  if (layout === undefined || stored.length === 0) return lines.map(() => null);
  const open = new Map((await mapInSlices(lines, spell)).entries());
  const spelled = await mapInSlices(stored, spell);
  const partial = ofPartialDays(lines, spelled, layout);
  const unclaimed = new Set(withoutIgnoredCopies(spelled, partial));
  const found: (Overlap | null)[] = lines.map(() => null);
  for (const rule of RULES) {
    if (open.size === 0 || unclaimed.size === 0) break;
    const candidates = new Candidates(rule, layout);
    await forEachInSlices(unclaimed, (earlier) => {
      if (!rule.isCertain || !partial.has(earlier)) candidates.add(earlier);
    });
    await forEachInSlices(open, ([place, line]) => {
      const earlier = candidates.takeFor(line);
      if (!earlier) return;
      unclaimed.delete(earlier);
      open.delete(place);
      found[place] = { earlier, isCertain: rule.isCertain };
    });
  }
  const batchOf = batchesAmong(unclaimed);
  for (const [place, line] of open) found[place] = batchOf(line);
  return found;
}

/** The stored lines that one rule looks at, by their keys. */
class Candidates {
  /** Those with a lasting id in the file's layout are apart: a line with another id is none of them. */
  private readonly identified = new Map<string, Set<Earlier>>();
  private readonly others = new Map<string, Set<Earlier>>();
  private readonly listsOf = new Map<Earlier, Set<Earlier>[]>();

  constructor(
    private readonly rule: Rule,
    private readonly layout: string,
  ) {}

  add(earlier: Earlier): void {
    const { rule, layout } = this;
    if (rule.among?.(earlier, layout) === false) return;
    const id = rule.isById ? undefined : idIn(layout, earlier);
    const index = id !== undefined && isLastingId(id) ? this.identified : this.others;
    const lists = withAmount(earlier, rule.keys(earlier)).map((key) =>
      entryOf(index, key, () => new Set<Earlier>()).add(earlier),
    );
    this.listsOf.set(earlier, lists);
  }

  takeFor(line: Line): Earlier | undefined {
    const indexes = line.bankId === null ? [this.others, this.identified] : [this.others];
    if (indexes.every(({ size }) => size === 0)) return undefined;
    for (const key of withAmount(line, this.rule.probes?.(line) ?? this.rule.keys(line))) {
      for (const index of indexes) {
        const earlier = this.firstFit(line, index.get(key) ?? []);
        if (!earlier) continue;
        for (const list of this.listsOf.get(earlier) ?? []) list.delete(earlier);
        return earlier;
      }
    }
    return undefined;
  }

  private firstFit(line: Line, list: Iterable<Earlier>): Earlier | undefined {
    const { isCertain } = this.rule;
    let compared = 0;
    for (const earlier of list) {
      // What was not compared cannot be ruled out.
      if (compared++ === MAX_COMPARED) return isCertain ? undefined : earlier;
      if (mayShareAccount(line, earlier, isCertain) && this.rule.accepts(line, earlier))
        return earlier;
    }
    return undefined;
  }
}

/** A stored line learns its id in each layout, so that a like line with another id is not taken for it. */
export function newSightings(
  lines: readonly Comparable[],
  overlaps: readonly (Overlap | null)[],
): Pick<EarlierLine, 'id' | 'sightings'>[] {
  return lines.flatMap(({ layout, sightings }, place) => {
    const overlap = overlaps[place];
    if (!overlap?.isCertain || sightings.length === 0) return [];
    const { earlier } = overlap;
    if (idIn(layout, earlier) !== undefined) return [];
    return { id: earlier.id, sightings: [...earlier.sightings, ...sightings] };
  });
}

/** One file lists the transfers of a batch, and another only their sum. */
function batchesAmong(stored: Iterable<Earlier>): (line: Line) => Overlap | null {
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
          (line.layout !== other.layout || line.warning === 'batch' || other.warning === 'batch') &&
          mayShareAccount(line, other, false),
      );
    return earlier ? { earlier, isCertain: false } : null;
  };
}

function spell<Given extends Comparable>(line: Given): Spelled<Given> {
  return { ...line, words: plainWords(line.text), payer: plainWords(line.counterparty) };
}

function withAmount({ currency, amount }: Line, keys: readonly string[]): string[] {
  const prefix = `${currency} ${String(amount)} `;
  return keys.map((key) => prefix + key);
}

/** An IBAN contains the account's own number. Two layouts may also name one account differently. */
function mayShareAccount(line: Line, other: Line, isCertain: boolean): boolean {
  const [a, b] = [line.account, other.account];
  if (a === null || b === null || a.includes(b) || b.includes(a)) return true;
  return !isCertain && line.layout !== other.layout;
}
