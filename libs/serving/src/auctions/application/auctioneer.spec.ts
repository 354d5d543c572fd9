import { simulateHolds } from '../testing/holds-simulation';

it.each([
  [10, 0.02, 20],
  [10, 0.2, 20],
  [50, 0.02, 4],
  [50, 0.2, 4],
])(
  'spends a budget of %d clicks at a click rate of %d, and serves little beyond it',
  async (budgetInClicks, clickRate, runs) => {
    const { spent, absorbed } = await simulateHolds(
      { budgetInClicks, clickRate, instances: 1 },
      runs,
    );
    expect(spent).toBeGreaterThanOrEqual(0.97);
    expect(absorbed).toBeLessThan(0.03);
  },
);
