import { multiplyDecimals, NumberReader } from './number-reader';

const plain = () => new NumberReader(undefined, false);

describe('NumberReader', () => {
  it.each([
    ['12', '12'],
    ['12.50', '12.5'],
    ['12,50', '12.5'],
    ['0,125', '0.125'],
    ['1.234', '1.234'],
    ['1234,567', '1234.567'],
    ['.5', '0.5'],
    ['1,234.5', '1234.5'],
    ['1.234,5', '1234.5'],
    ['1.234.567', '1234567'],
    ['1\u00A0234,5', '1234.5'],
    ['1 234', '1234'],
    ["1'234.5", '1234.5'],
    ['12,34,567.5', '1234567.5'],
    ['5.1E-05', '0.000051'],
    ['1.2e+03', '1200'],
    ['１２', '12'],
    [1e-7, '0.0000001'],
    [1.234, '1.234'],
  ])('reads %j as %s', (cell, expected) => {
    expect(plain().decimal(cell)).toBe(expected);
  });

  it.each(['-1', '$5', 'NaN', '1,2,3', '1 2', '1.', 'e5', '10²', '1e999', -1, 0.1 + 0.2])(
    'refuses %j',
    (cell) => {
      expect(() => plain().decimal(cell)).toThrow(/must be a number|not exact/);
    },
  );

  it('asks for the mark of 1,234, and then holds every number to it', () => {
    expect(() => plain().decimal('1,234')).toThrow('1234 with --decimal-mark point');
    expect(new NumberReader('point', false).decimal('1,234')).toBe('1234');
    expect(new NumberReader('comma', false).decimal('1,234')).toBe('1.234');
    expect(new NumberReader('comma', false).decimal('1.234')).toBe('1234');
    expect(() => new NumberReader('comma', false).decimal('0.5')).toThrow('does not fit');
  });

  it('doubts 1.234 among semicolons, until the file shows a decimal point', () => {
    const reader = new NumberReader(undefined, true);
    expect(() => reader.decimal('1.234')).toThrow('ambiguous');
    reader.observe('0.5');
    expect(reader.decimal('1.234')).toBe('1.234');
  });

  it('reads 4,005 among semicolons and other decimal commas', () => {
    const reader = new NumberReader(undefined, true);
    expect(() => reader.decimal('4,005')).toThrow('ambiguous');
    reader.observe('0,5');
    expect(reader.decimal('4,005')).toBe('4.005');
    expect(() => reader.decimal('4.005')).toThrow('ambiguous');
  });

  it('doubts 1.234 in any file that shows a decimal comma', () => {
    const reader = plain();
    reader.observe('0,5');
    expect(() => reader.decimal('1.234')).toThrow('ambiguous');
  });

  it('reads whole numbers, and never takes 1.000 for one or a thousand unasked', () => {
    expect(['12', '12.0', '1,000,000', 12].map((cell) => plain().wholeNumber(cell))).toEqual([
      12, 12, 1_000_000, 12,
    ]);
    expect(() => plain().wholeNumber('1.000')).toThrow('ambiguous');
    expect(() => plain().wholeNumber('1.5')).toThrow('whole number');
  });

  it('reads a count of 1,200 as thousands, unless the file has that decimal mark', () => {
    expect(['1,200', '1.200', '1,000'].map((cell) => plain().wholeNumber(cell))).toEqual([
      1200, 1200, 1000,
    ]);
    const [commas, points] = [plain(), plain()];
    commas.observe('0,5 €');
    points.observe('0.5');
    expect(commas.wholeNumber('1.000')).toBe(1000);
    expect(() => commas.wholeNumber('1,200')).toThrow('ambiguous');
    expect(() => points.wholeNumber('1.200')).toThrow('ambiguous');
    expect(() => new NumberReader('comma', false).wholeNumber('1,200')).toThrow('whole number');
  });

  it('reads 1,500 by the one decimal mark that the file shows, and refuses it beside none or both', () => {
    const showing = (...cells: string[]) => {
      const reader = plain();
      for (const cell of cells) reader.observe(cell);
      return reader;
    };
    expect(showing('$0.40').largeAmount('1,500')).toBe('1500');
    expect(showing('0,40').largeAmount('1.500')).toBe('1500');
    expect(showing('0,40').decimal('1,500')).toBe('1.5');
    for (const reader of [showing(), showing('0.40', '0,40')])
      expect(() => reader.largeAmount('1,500')).toThrow('ambiguous');
  });

  it('takes the point before an exponent for the decimal mark', () => {
    expect(plain().largeAmount('4.510E+01')).toBe('45.1');
  });

  it('rounds what a division or a float has left, after scaling, and nothing that was typed', () => {
    const cells = [0.666666666666667, '0.30000000000000004', '0.0999999999999943', '0.1234567'];
    expect(cells.map((cell) => plain().decimal(cell))).toEqual([
      '0.666667',
      '0.3',
      '0.1',
      '0.1234567',
    ]);
    expect(plain().decimal(0.00123456789012345, '1000')).toBe('1.234568');
  });
});

it('multiplies decimals exactly', () => {
  expect(multiplyDecimals('57', '0.01')).toBe('0.57');
  expect(multiplyDecimals('0.0041', '1000')).toBe('4.1');
  expect(multiplyDecimals('0', '0.01')).toBe('0');
});
