import { nextAlertState, type FundsAlertState } from './funds-alerts';

const FUNDED: FundsAlertState = { threshold: null, peak: 100n, level: 'ample' };
const levelAt = (available: bigint, state = {}, { wasRaised = false, areShort = false } = {}) =>
  nextAlertState({ ...FUNDED, ...state }, available, { wasRaised, areShort }).level;

it('is low at a fifth of the peak, or at the operator’s threshold', () => {
  expect([21n, 20n, 0n].map((left) => levelAt(left))).toEqual(['ample', 'low', 'spent']);
  expect([6n, 5n].map((left) => levelAt(left, { threshold: 5n }))).toEqual(['ample', 'low']);
});

it('counts funds that buy nothing as spent', () => {
  expect(levelAt(50n, {}, { areShort: true })).toBe('spent');
});

it('rises only when funds were added', () => {
  expect(levelAt(1n, { level: 'spent' })).toBe('spent');
  expect(levelAt(1n, { level: 'spent' }, { wasRaised: true })).toBe('low');
});
