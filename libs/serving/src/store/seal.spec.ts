import { Seal } from './seal';

const seal = new Seal(Buffer.alloc(32, 1));
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

it('opens only with the same secret and purpose', () => {
  const sealed = seal.close('click', 'Łódź 😀');
  expect(new Seal(Buffer.alloc(32, 1)).open('click', sealed)).toBe('Łódź 😀');
  expect(new Seal(Buffer.alloc(32, 2)).open('click', sealed)).toBeNull();
  expect(seal.open('impression', sealed)).toBeNull();
});

it.each(['a', 'ab', 'abc'])('refuses every other spelling, and every part, of %s', (text) => {
  const sealed = seal.close('click', text);
  const others = [...sealed].flatMap((_, at) => [
    sealed.slice(0, at),
    ...[...ALPHABET].map((char) => sealed.slice(0, at) + char + sealed.slice(at + 1)),
  ]);
  others.push(`${sealed}A`, `${sealed}=`);
  expect(new Set(others.filter((other) => seal.open('click', other) !== null))).toEqual(
    new Set([sealed]),
  );
});

it('encrypts what two texts share differently', () => {
  const [first, second] = ['1', '2'].map((end) => seal.close('click', 'x'.repeat(60) + end));
  expect(second).not.toContain(first!.slice(30, 40));
});
