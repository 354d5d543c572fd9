import fc from 'fast-check';
import { parseJson } from './json';

const read = (text: string, max?: number) => parseJson(Buffer.from(text), max);

it.each([
  ['deep', '['.repeat(30_000) + ']'.repeat(30_000)],
  ['long', JSON.stringify(Array(30_000).fill(0))],
  ['wide', JSON.stringify({ ...Array(30_000).fill(0) })],
])('refuses %s JSON', (_, text) => {
  expect(() => read(text)).toThrow('The body must hold at most 30000 JSON values');
});

it('counts each value once, whatever its strings hold', () => {
  const text = fc.string({ unit: fc.constantFrom(...'",\\[{]}é') });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (texts) => {
      const sent = JSON.stringify(texts);
      expect(read(sent, texts.length + 1)).toEqual(texts);
      expect(() => read(sent, texts.length)).toThrow('at most');
    }),
    { seed: 1 },
  );
});
