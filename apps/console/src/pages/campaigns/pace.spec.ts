import { withSpend } from './pace';

const billed = new Map([
  ['2026-03-01', '0.10'],
  ['2026-03-03', '0.20'],
]);
const line = (against, days) => ({
  against,
  today: '2026-03-03',
  points: days.map((day) => ({ day: `2026-03-0${day}`, target: String(25 * day) })),
});
const column = (points, name) => points.map(({ values }) => values[name] && Number(values[name]));

it('adds spend up to today, beside the targets as they were given', () => {
  const points = withSpend(line('pace', [1, 2, 3, 4]), billed);
  expect(column(points, 'spend')).toEqual([0.1, 0.1, 0.3, null]);
  expect(column(points, 'target')).toEqual([25, 50, 75, 100]);
});

it('shows each day’s own spend against a daily budget', () => {
  expect(column(withSpend(line('daily', [1, 2, 3]), billed), 'spend')).toEqual([0.1, 0, 0.2]);
});

it('counts what was spent before the line begins', () => {
  expect(column(withSpend(line('total', [2, 3]), billed), 'spend')).toEqual([0.1, 0.3]);
});
