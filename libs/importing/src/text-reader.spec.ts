import { readIdentifier } from './text-reader';

describe('readIdentifier', () => {
  it.each(['007', '1e15', '12e4567', 'Total-1', 'Müller', 42])('keeps %j', (cell) => {
    expect(readIdentifier(cell)).toBe(String(cell));
  });

  it.each([
    ['1.23E+15', 'rounded'],
    ['1,23457E+18', 'rounded'],
    [2 ** 53, 'not exact'],
    ['#N/A', 'missing'],
    ['NULL', 'missing'],
  ])('refuses %j', (cell, cause) => {
    expect(() => readIdentifier(cell)).toThrow(cause);
  });
});
