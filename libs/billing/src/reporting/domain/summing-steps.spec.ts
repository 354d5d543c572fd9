import { stepsOf } from './summing-steps';

const range = (advertiserId: string, after: number, through: number): any => ({
  advertiserId,
  after,
  through,
});

it('fills each step, and continues a long range in the next', () => {
  expect([...stepsOf([range('a', 0, 3), range('b', 10, 29), range('c', 5, 5)], 10)]).toEqual([
    [range('a', 0, 3), range('b', 10, 17)],
    [range('b', 17, 27)],
    [range('b', 27, 29)],
  ]);
});

it('gives no empty step', () => {
  expect([...stepsOf([range('a', 0, 10)], 10)]).toEqual([[range('a', 0, 10)]]);
  expect([...stepsOf([], 10)]).toEqual([]);
});
