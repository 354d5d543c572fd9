import { EFFECT_ON_TOTALS } from './effect-on-totals';

it('takes the events out of every figure but what was absorbed', () => {
  const sums = {
    impressions: 9,
    clicks: 3,
    conversions: 1,
    units: 3,
    billed: 6,
    promo: 2,
    sales: 50,
  };
  const total: Record<string, number> = { ...sums, absorbed: 5, reversed: 1, reversedEvents: 2 };
  for (const [figure, [sign, sum]] of Object.entries(EFFECT_ON_TOTALS))
    total[figure] += (sign === 'plus' ? 1 : -1) * { ...sums, quantity: 13 }[sum];
  expect(Object.entries(total).filter(([, value]) => value !== 0)).toEqual([
    ['absorbed', 5],
    ['reversed', 7],
    ['reversedEvents', 15],
  ]);
});
