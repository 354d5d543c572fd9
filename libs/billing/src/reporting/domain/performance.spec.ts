import { fromDecimal, ONE } from '@adtill/kernel';
import { performanceOf } from './performance';

const NOTHING = {
  impressions: 0n,
  clicks: 0n,
  conversions: 0n,
  billed: 0n,
  promo: 0n,
  reversed: 0n,
  absorbed: 0n,
  sales: 0n,
  reversedEvents: 0n,
  fees: 0n,
};

it('has no ratio where the divisor is zero', () => {
  expect(performanceOf(NOTHING)).toEqual({
    ctr: null,
    ecpm: null,
    ecpc: null,
    ecpa: null,
    roas: null,
  });
  expect(performanceOf({ ...NOTHING, impressions: 5n, sales: ONE })).toEqual({
    ctr: 0n,
    ecpm: 0n,
    ecpc: null,
    ecpa: null,
    roas: null,
  });
});

it.each([
  ['2', 3n, '0.666667'],
  ['0.000001', 2n, '0.000001'],
  ['0.000000999', 2n, '0'],
  ['999999999999999999.99', 3n, '333333333333333333.33'],
])('%s over %s clicks is %s each', (billed, clicks, ecpc) => {
  const figures = { ...NOTHING, billed: fromDecimal(billed), clicks };
  expect(performanceOf(figures).ecpc).toBe(fromDecimal(ecpc));
});
