import type { LabelKind } from './summary-labels';

/** A row in doubt is refused, because either guess could bill it twice or not at all. */
export type Verdict = 'data' | 'summary' | 'doubt';

/** What sets a row apart from the others of its file. */
interface Evidence {
  readonly label: LabelKind | null;
  readonly labelIsFirst: boolean;
  readonly labelIsInKey: boolean;
  readonly keyHasGap: boolean;
  /** Of the columns with text that other rows fill, how many this one leaves empty. */
  readonly gaps: number;
  /** How many of them it fills, apart from its label. */
  readonly filled: number;
  /** What the column that a total would add up holds, if the file has one. */
  readonly summed: 'count' | 'amount' | undefined;
  /** The number of rows whose sum this row holds, or zero. */
  readonly rowsSummed: number;
  /** It may be the sum of rows that follow it and have not been read yet. */
  readonly maySumAll: boolean;
  /** Its count is above that of several rows together, as a total's is after rows were deleted. */
  readonly isTooLarge: boolean;
  /** Its count is below that of the row above, so it is no sum of that. */
  readonly isTooSmall: boolean;
}

/** No one sign decides: an advertiser can be named Total, and a count can equal a sum by chance. */
export function verdictOn(evidence: Evidence): Verdict {
  const { label, labelIsInKey, keyHasGap } = evidence;
  if (label === null) return withoutLabel(evidence);
  const hasOwnKey = !labelIsInKey && !keyHasGap;
  if (hasOwnKey && !evidence.summed) return 'data';
  if (label === 'loose' || label === 'vague') return withLooseLabel(evidence);
  return hasOwnKey ? withOwnKey(evidence) : withoutOwnKey(evidence);
}

/** Meta's reports start with a total that has no name at all. */
function withoutLabel(evidence: Evidence): Verdict {
  const { keyHasGap, rowsSummed, gaps, filled, summed, maySumAll } = evidence;
  // Its key may be a label in a language that is not known here.
  if (!keyHasGap) return rowsSummed >= 2 && isSparse(evidence) ? 'doubt' : 'data';
  if (rowsSummed >= 2) return gaps >= 2 || filled === 0 ? 'summary' : 'doubt';
  if (evidence.isTooLarge && isSparse(evidence)) return 'doubt';
  return maySumAll || (rowsSummed === 1 && summed === 'count') ? 'doubt' : 'data';
}

function withLooseLabel(evidence: Evidence): Verdict {
  const { rowsSummed, gaps, filled, keyHasGap, summed, maySumAll } = evidence;
  if (!summed) return 'data';
  if (rowsSummed >= 1 && keyHasGap) return 'summary';
  if (isSparse(evidence)) return rowsSummed >= 2 ? 'summary' : 'doubt';
  if (keyHasGap && maySumAll) return 'doubt';
  if (summed === 'count' && evidence.labelIsInKey) {
    // A spreadsheet also puts "Kettles Total" below a group of one row.
    const signs = [evidence.label === 'vague', rowsSummed >= 1, filled === 0];
    if (signs.filter(Boolean).length >= 2) return 'doubt';
  }
  return rowsSummed >= 2 && (gaps > 0 || filled === 0) ? 'doubt' : 'data';
}

function withOwnKey(evidence: Evidence): Verdict {
  const { label, labelIsFirst, rowsSummed, gaps, summed } = evidence;
  const isReport = summed === 'count';
  if (rowsSummed >= 1 && isSparse(evidence)) return 'summary';
  if (isReport && label === 'scoped') return gaps >= 2 ? 'summary' : 'doubt';
  return rowsSummed >= 2 || isSparse(evidence) || (isReport && labelIsFirst) ? 'doubt' : 'data';
}

function withoutOwnKey(evidence: Evidence): Verdict {
  const { label, keyHasGap, rowsSummed, gaps, filled, summed, isTooSmall } = evidence;
  const isComplete = gaps === 0 && filled > 0;
  if (rowsSummed >= (isComplete ? 2 : 1)) return 'summary';
  // Google also totals what the report leaves out, so these need not add up.
  if (label === 'scoped' && (keyHasGap || gaps >= 2 || isSparse(evidence))) return 'summary';
  if (isSparse(evidence)) return isTooSmall ? 'doubt' : 'summary';
  return isComplete && filled >= 2 && !summed ? 'data' : 'doubt';
}

function isSparse({ gaps, filled }: Evidence): boolean {
  return gaps > 0 && gaps >= filled;
}
