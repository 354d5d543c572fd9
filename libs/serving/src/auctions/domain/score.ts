import { PRICE_STEP, type Money } from '@adtill/kernel';

/** Floats that differ by more than this share are in the same order as the exact scores. */
const FLOAT_ERROR = 1e-12;

export interface Scored {
  readonly amount: Money;
  /** Above 0, up to 1. It counts as the decimal that it is written as: 0.1 is a tenth exactly. */
  readonly quality: number;
  /** `estimateScore` of the two. */
  readonly score: number;
}

/** Good enough to order all but near ties, which keeps bigints out of most comparisons. */
export function estimateScore(amount: Money, quality: number): number {
  return Number(amount) * quality;
}

/** Whether two estimates are so far apart that the exact scores are in the same order. */
export function isSurelyAbove(estimate: number, other: number): boolean {
  return estimate - other > estimate * FLOAT_ERROR;
}

/** Above zero if `a` scores higher, and zero only for an exact tie. */
export function compareScores(a: Scored, b: Scored): number {
  if (isSurelyAbove(a.score, b.score)) return 1;
  if (isSurelyAbove(b.score, a.score)) return -1;
  if (a.quality === b.quality) return a.amount === b.amount ? 0 : Number(a.amount - b.amount);
  const [ofA, ofB] = asWholeNumbers(a.quality, b.quality);
  return Number(a.amount * ofA - b.amount * ofB);
}

/** The least price at which a bid of `quality` scores as high as `rival`. */
export function priceToMatch(rival: Scored, quality: number): Money {
  if (rival.quality === quality) return rival.amount;
  const [ofRival, own] = asWholeNumbers(rival.quality, quality);
  const divisor = own * PRICE_STEP;
  return ((rival.amount * ofRival + divisor - 1n) / divisor) * PRICE_STEP;
}

/** Two whole numbers in the same ratio as the two decimals. */
function asWholeNumbers(a: number, b: number): [bigint, bigint] {
  const [billionthsOfA, billionthsOfB] = [Math.round(a * 1e9), Math.round(b * 1e9)];
  // Most qualities have few decimals, and writing a float out is slow.
  if (billionthsOfA / 1e9 === a && billionthsOfB / 1e9 === b)
    return [BigInt(billionthsOfA), BigInt(billionthsOfB)];
  const [[digitsOfA, placesOfA], [digitsOfB, placesOfB]] = [decimalOf(a), decimalOf(b)];
  const shift = 10n ** BigInt(Math.abs(placesOfA - placesOfB));
  return placesOfA < placesOfB ? [digitsOfA * shift, digitsOfB] : [digitsOfA, digitsOfB * shift];
}

function decimalOf(value: number): [digits: bigint, places: number] {
  const [mantissa = '', exponent] = value.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  return [BigInt(digits), digits.length - 1 - Number(exponent)];
}
