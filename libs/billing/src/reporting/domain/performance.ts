import { ONE, type Money } from '@adtill/kernel';

/** Reversed events are left out of the counts, `billed`, `promo` and `sales`. */
export interface SpendFigures {
  readonly impressions: bigint;
  readonly clicks: bigint;
  readonly conversions: bigint;
  readonly billed: Money;
  readonly promo: Money;
  readonly reversed: Money;
  readonly absorbed: Money;
  readonly sales: Money;
  readonly reversedEvents: bigint;
  /** Less those that were voided. */
  readonly fees: Money;
}

/** In billionths, as money is. A ratio is null where its divisor is zero. */
interface Performance {
  readonly ctr: bigint | null;
  readonly ecpm: Money | null;
  readonly ecpc: Money | null;
  readonly ecpa: Money | null;
  readonly roas: bigint | null;
}

/** Ratios have six decimals, as prices do. */
const STEP = ONE / 1_000_000n;

/** What was absorbed cost the advertiser nothing, but its impressions and clicks still count. */
export function performanceOf({
  impressions,
  clicks,
  conversions,
  billed,
  sales,
}: SpendFigures): Performance {
  return {
    ctr: ratio(clicks * ONE, impressions),
    ecpm: ratio(billed * 1_000n, impressions),
    ecpc: ratio(billed, clicks),
    ecpa: ratio(billed, conversions),
    roas: ratio(sales * ONE, billed),
  };
}

/** Rounds once, half up. No figure is ever below zero. */
function ratio(billionths: bigint, divisor: bigint): bigint | null {
  if (divisor === 0n) return null;
  return ((2n * billionths + divisor * STEP) / (2n * divisor * STEP)) * STEP;
}
