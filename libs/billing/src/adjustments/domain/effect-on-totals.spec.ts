import { EFFECT_ON_TOTALS } from './effect-on-totals';

it('moves what was billed to `reversed`, and leaves what happened as it was', () => {
  const happened = { impressions: 90n, clicks: 10n, conversions: 2n, absorbed: 5n, sales: 70n };
  const total: Record<string, bigint> = {
    ...happened,
    units: 10n,
    billed: 20n,
    promo: 8n,
    reversed: 1n,
  };
  const sums = { units: 3n, billed: 6n, promo: 2n };
  for (const [figure, [sign, sum]] of Object.entries(EFFECT_ON_TOTALS))
    total[figure] += sign === 'plus' ? sums[sum] : -sums[sum];
  expect(total).toEqual({ ...happened, units: 7n, billed: 14n, promo: 6n, reversed: 7n });
});
