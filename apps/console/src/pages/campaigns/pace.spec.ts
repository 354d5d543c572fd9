import { paceOf } from './pace';

const plan = {
  budget_total: '100.00',
  budget_daily: null,
  starts_on: '2026-03-01',
  ends_on: '2026-03-04',
};
const billed = new Map([
  ['2026-03-01', '0.10'],
  ['2026-03-03', '0.20'],
]);
const column = ({ points }, name) =>
  points.map(({ values }) => values[name] && Number(values[name]));

it('adds spend up to today, against a line that reaches the budget on the last day', () => {
  const pace = paceOf(plan, billed, '2026-03-03');
  expect(column(pace, 'spend')).toEqual([0.1, 0.1, 0.3, null]);
  expect(column(pace, 'target')).toEqual([25, 50, 75, 100]);
});

it('measures each day against the daily budget when there is no last day', () => {
  const pace = paceOf({ ...plan, budget_daily: '5', ends_on: null }, billed, '2026-03-03');
  expect(column(pace, 'spend')).toEqual([0.1, 0, 0.2]);
  expect(column(pace, 'target')).toEqual([5, 5, 5]);
});

it('keeps spend that lies outside the dates', () => {
  const pace = paceOf(
    { ...plan, starts_on: '2026-03-02', ends_on: '2026-03-02' },
    billed,
    '2026-04-01',
  );
  expect(column(pace, 'spend')).toEqual([0.1, 0.1, 0.3]);
  expect(column(pace, 'target')).toEqual([0, 100, 100]);
});

it('shows a year each way of a very long campaign, and counts what came before', () => {
  const pace = paceOf({ ...plan, ends_on: '2999-12-31' }, billed, '2030-01-01');
  expect(pace.points).toHaveLength(731);
  expect(column(pace, 'spend')[0]).toBe(0.3);
});
