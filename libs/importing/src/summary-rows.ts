import { looseLabelOf, strictLabelOf, type LabelKind } from './summary-labels';
import { verdictOn, type Verdict } from './summary-verdict';
import type { FieldSource, RawCell } from './table-types';
import { isPlaceholder } from './text-reader';

type Row = readonly RawCell[];

const NUMERIC = /^[-+(<>\s]*\p{Sc}?\s?[\d.,\s']+[\p{Sc}%)\s]*$/u;
const USUALLY = 0.9;
/** With this many rows in the sample, the file may go on below it. */
const LONG_SAMPLE_ROWS = 100;

class Sum {
  value = 0;
  rows = 0;

  add(value: number): void {
    this.value += value;
    if (value !== 0) this.rows++;
  }
}

/** Tells the totals of a report from its rows. It must be shown every row, in order. */
export class SummaryRows {
  private readonly keys: readonly number[];
  private readonly summed: { position: number; kind: 'count' | 'amount' } | undefined;
  /** Columns with text that nearly every row fills. */
  private readonly named: readonly number[];
  /** Columns in which "Total" is the usual value, such as a kind of budget. */
  private readonly ordinary: ReadonlySet<number>;
  /** Some group of the sample starts with its total, which has no label. */
  private readonly hasTotalsAbove: boolean;
  private readonly all = new Sum();
  private readonly allWithDoubts = new Sum();
  private group = new Sum();
  /** The sample's other rows, until the first row has been judged. */
  private below: Sum | null = new Sum();
  private previous = 0;

  constructor(sources: readonly FieldSource[], sample: readonly Row[]) {
    this.keys = sources.filter(({ field }) => field.isKey).flatMap(({ positions }) => positions);
    [this.summed] = (['count', 'amount'] as const).flatMap((kind) =>
      sources
        .filter(
          ({ field, positions: [position = 0] }) =>
            field.summed === kind && sample.some((row) => !isBlank(row[position])),
        )
        .map(({ positions: [position = 0] }) => ({ position, kind })),
    );
    const width = Math.max(0, ...sample.map((row) => row.length));
    const positions = Array.from({ length: width }, (_, position) => position);
    this.ordinary = new Set(positions.filter((position) => isOrdinary(sample, position)));
    const unlabelled = sample.filter((row) => this.findStrictLabel(row) < 0);
    this.named = positions.filter(
      (position) => this.keys.includes(position) || isNamed(unlabelled, position),
    );
    for (const row of unlabelled) if (row !== sample[0]) this.below?.add(this.valueOf(row));
    this.hasTotalsAbove = this.summed?.kind === 'count' && this.findTotalsAbove(unlabelled);
  }

  judge(row: Row): Verdict {
    const value = this.valueOf(row);
    const verdict = this.verdictOn(row, value);
    this.below = null;
    if (verdict !== 'summary') this.allWithDoubts.add(value);
    if (verdict === 'data') {
      this.all.add(value);
      this.group.add(value);
      this.previous = value;
    } else {
      this.group = new Sum();
    }
    return verdict;
  }

  private verdictOn(row: Row, value: number): Verdict {
    let gaps = 0;
    for (const position of this.named) if (isBlank(row[position])) gaps++;
    let place = this.findStrictLabel(row);
    const isCount = this.summed?.kind === 'count';
    const sumsGroup = isCount && value === this.group.value;
    // Nearly every row of a log ends here.
    if (place < 0 && gaps === 0 && this.named.length > 1 && !sumsGroup) return 'data';

    let label: LabelKind | null = strictLabelOf(row[place]);
    if (!label) place = row.findIndex(looseLabelOf);
    label ??= looseLabelOf(row[place]);
    const { below } = this;
    const sums = below ? [below] : [this.all, this.allWithDoubts, this.group];
    return verdictOn({
      label,
      labelIsFirst: place === row.findIndex((cell) => !isBlank(cell)),
      labelIsInKey: this.keys.includes(place),
      keyHasGap: this.hasGapInKey(row),
      gaps,
      filled: this.named.length - gaps - Number(this.named.includes(place)),
      summed: this.summed?.kind,
      rowsSummed: Math.max(...sums.map((sum) => (isClose(sum.value, value) ? sum.rows : 0))),
      maySumAll:
        this.hasTotalsAbove ||
        (below !== null && below.rows >= LONG_SAMPLE_ROWS && value >= below.value),
      isTooLarge: isCount && sums.some((sum) => sum.rows >= 2 && value > sum.value),
      isTooSmall: isCount && value < this.previous,
    });
  }

  private findTotalsAbove(rows: readonly Row[]): boolean {
    let group = new Sum();
    for (const row of rows.toReversed()) {
      const value = this.valueOf(row);
      if (!this.hasGapInKey(row)) group.add(value);
      else if (group.rows < 2 || !isClose(group.value, value)) group = new Sum();
      // A single total, above all rows, says nothing about other rows with a gap.
      else if (row !== rows[0] || group.rows < (this.below?.rows ?? 0)) return true;
    }
    return false;
  }

  private hasGapInKey(row: Row): boolean {
    return this.keys.some((position) => isBlank(row[position]));
  }

  private findStrictLabel(row: Row): number {
    return row.findIndex((cell, place) => strictLabelOf(cell) && !this.ordinary.has(place));
  }

  /** Only for comparing sums. Nothing is billed by it, so a float and a guess at the mark will do. */
  private valueOf(row: Row): number {
    const cell = this.summed && row[this.summed.position];
    if (typeof cell !== 'string') return typeof cell === 'number' ? cell : 0;
    const isCount = this.summed?.kind === 'count';
    const plain = Number(cell);
    if (Number.isFinite(plain) && !(isCount && cell.includes('.'))) return plain;
    const digits = cell.replace(/[^\d.,-]/g, '');
    const separators = isCount ? /[.,](?=\d{3}(?!\d))/g : /[.,](?=\d{3}[.,])/g;
    return Number(digits.replace(separators, '').replace(',', '.')) || 0;
  }
}

function isBlank(cell: RawCell | undefined): boolean {
  return cell === undefined || cell === '' || isPlaceholder(cell);
}

/** A report rounds its total, and each of its rows, to cents. */
function isClose(sum: number, value: number): boolean {
  return value !== 0 && Math.abs(sum - value) <= Math.min(Math.abs(value) / 100, 0.011);
}

function isOrdinary(sample: readonly Row[], position: number): boolean {
  const labelled = sample.filter((row) => strictLabelOf(row[position]) === 'plain').length;
  return labelled >= 2 && labelled >= sample.length * 0.75;
}

function isNamed(rows: readonly Row[], position: number): boolean {
  const cells = rows.map((row) => row[position]).filter((cell) => !isBlank(cell));
  const texts = cells.filter(
    (cell) => typeof cell === 'string' && !NUMERIC.test(cell.slice(0, 64)),
  );
  // One of the rows may be a total without a label.
  return texts.length > cells.length / 2 && cells.length >= (rows.length - 1) * USUALLY;
}
