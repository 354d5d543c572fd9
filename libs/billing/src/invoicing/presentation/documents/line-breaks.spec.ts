import fc from 'fast-check';
import { breakLines } from './line-breaks';

/** A font in which a letter is one wide and an accent has no width. */
const widthOf = (text: string) => Array.from(text.replace(/[\p{M}\u200C]/gu, '')).length;

it('breaks between words, and inside one only if it is longer than a line', () => {
  expect(breakLines(' one two\n\tthree abcdefghijklm x', 9, widthOf)).toEqual([
    'one two',
    'three abc',
    'defghijkl',
    'm x',
  ]);
});

it('breaks Thai between the words of its dictionary, and never before a mark of repetition', () => {
  const lines = breakLines('ลดราคาสินค้าออนไลน์มากๆ (จำกัด)', 9, widthOf);
  expect(lines).toEqual(['ลดราคา', 'สินค้า', 'ออนไลน์', 'มากๆ', '(จำกัด)']);
});

it('keeps accents with their letter, however long the word', () => {
  const lines = breakLines(`x${'q\u0301\u0302'.repeat(1_000)}`, 7, widthOf);
  expect(lines.filter((line) => /^\p{M}/u.test(line))).toEqual([]);
});

it('loses nothing and overfills no line, also where letters are wider joined than apart', () => {
  const joined = (text: string) => 1.5 * widthOf(text) - 0.5;
  const unit = fc.constantFrom('q', 'ش', 'א', '测', '😀', '\u0301', ' ');
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 900, size: 'max' }),
      fc.integer({ min: 3, max: 80 }),
      (text, width) => {
        const lines = breakLines(text, width, joined);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
        expect(lines.filter((line) => joined(line) > width)).toEqual([]);
      },
    ),
    { seed: 1 },
  );
});

it.each([
  ['one word', 'W'],
  ['short words', 'ab '],
  ['a ligature and a letter', 'ﷺا'],
  ['Thai', 'ลดราคา'],
  ['mixed directions', 'aא1ش('],
  ['accents alone', '\u0301\u0316'],
  ['words without width', '\u200C '],
])('measures each character of %s a few times, and never a long text', (_, unit) => {
  const text = unit.repeat(10_000);
  const lengths: number[] = [];
  breakLines(text, 200, (part) => (lengths.push(part.length), widthOf(part)));
  expect(lengths.reduce((sum, length) => sum + length)).toBeLessThanOrEqual(4 * text.length);
  expect(lengths.filter((length) => length > 500)).toEqual([]);
});
