import fc from 'fast-check';
import { printableOf } from './characters';
import { runsOf, undrawableIn } from './text-runs';

/** A word's glyphs, from the left. */
function glyphsOf(word: string, isBold = false) {
  const [run, ...others] = runsOf(printableOf(word), isBold);
  expect(others).toEqual([]);
  return run.face.open().layout(run.text).glyphs;
}

const textOf = (word: string) => glyphsOf(word).map((it) => String.fromCodePoint(...it.codePoints));

it("puts Devanagari's short i before its consonant, and joins conjuncts", () => {
  expect(textOf('दिन')).toEqual(['ि', 'द', 'न']);
  expect(textOf('क्ष')).toEqual(['क्ष']);
});

it("puts the ring of Thai's am below the tone mark", () => {
  expect(textOf('น้ำ')).toEqual(['น', '\u0E4D', '\u0E49', 'า']);
});

it.each([false, true])('joins the letters of Urdu in one font (bold: %s)', (isBold) => {
  const ids = (word: string) => glyphsOf(word, isBold).map(({ id }) => id);
  const apart = [...ids('ہ'), ...ids('ے')];
  expect(ids('ہے').filter((id) => apart.includes(id))).toEqual([]);
});

it('makes one picture of a joined emoji', () => {
  expect(glyphsOf('👩‍💻').filter(({ advanceWidth }) => advanceWidth > 0)).toHaveLength(1);
});

it('has every Korean syllable', () => {
  const syllables = Array.from({ length: 11_172 }, (_, n) => String.fromCodePoint(0xac00 + n));
  expect(undrawableIn(syllables.join(''))).toEqual([]);
});

it('shapes any mixture of letters and marks, and names exactly what it replaces', () => {
  const blocks = [0x300, 0x590, 0x600, 0x900, 0xb80, 0xe00, 0x1100, 0x2000, 0x1f300];
  const text = fc
    .tuple(fc.constantFrom(...blocks), fc.array(fc.nat(0x7f), { minLength: 1, maxLength: 8 }))
    .map(([block, offsets]) => String.fromCodePoint(...offsets.map((it) => block + it)));
  const fonts = new Map();
  fc.assert(
    fc.property(text, text, (first, second) => {
      const runs = runsOf(printableOf(first + second), false);
      for (const { face, text } of runs) {
        if (!fonts.has(face)) fonts.set(face, face.open());
        expect(fonts.get(face).layout(text).advanceWidth).not.toBeNaN();
      }
      const isReplaced = runs.some(({ text }) => text.includes('\uFFFD'));
      expect(undrawableIn(first + second).length > 0).toBe(isReplaced);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
