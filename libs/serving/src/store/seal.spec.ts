import { createCipheriv, createHmac, hkdfSync } from 'node:crypto';
import fc from 'fast-check';
import { CounterCipher } from './counter-cipher';
import { Hmac } from './hmac';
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

it('decodes nothing of an altered text', () => {
  const altered = Buffer.from(seal.close('click', 'a price'), 'base64url');
  altered[20]! ^= 0x80;
  const sealed = altered.toString('base64url');
  const decode = jest.spyOn(Buffer.prototype, 'toString');
  const opened = seal.open('click', sealed);
  const encodings = decode.mock.calls.map(([encoding]) => encoding);
  decode.mockRestore();
  expect([opened, encodings]).toEqual([null, ['base64url']]);
});

it('encrypts what two texts share differently', () => {
  const [first, second] = ['1', '2'].map((end) => seal.close('click', 'x'.repeat(60) + end));
  expect(second).not.toContain(first!.slice(30, 40));
});

describe('gives what Node’s own HMAC and AES-CTR do', () => {
  const RUNS = { seed: 1, numRuns: 300 };
  const anyText = fc.string({ unit: 'binary', maxLength: 900, size: 'max' });

  it('for any text, so links that are out still open', () => {
    const keyFor = (use: string) =>
      Buffer.from(hkdfSync('sha256', Buffer.alloc(32, 1), '', use, 32));
    const property = fc.property(anyText, (text) => {
      const tag = createHmac('sha256', keyFor('signing'))
        .update(`click\0${text}`)
        .digest()
        .subarray(0, 16);
      const hidden = createCipheriv('aes-256-ctr', keyFor('cipher'), tag).update(text);
      const sealed = Buffer.concat([tag, hidden]).toString('base64url');
      expect([seal.close('click', text), seal.open('click', sealed)]).toEqual([sealed, text]);
    });
    fc.assert(property, RUNS);
  });

  it('for a key of any length', () => {
    const property = fc.property(
      fc.uint8Array({ maxLength: 130, size: 'max' }),
      anyText,
      (key, text) => {
        const expected = createHmac('sha256', key).update(text).digest('base64url');
        expect(new Hmac(key).digest(text, 'base64url')).toBe(expected);
      },
    );
    fc.assert(property, RUNS);
  });

  it('where the counter carries over and wraps around', () => {
    const [key, iv, text] = [
      Buffer.alloc(32, 2),
      Buffer.alloc(16, 0xff),
      Buffer.alloc(5_000, 'ab'),
    ];
    const bytes = Buffer.concat([iv, text]);
    new CounterCipher(key).crypt(bytes);
    expect(bytes.subarray(16)).toEqual(createCipheriv('aes-256-ctr', key, iv).update(text));
  });
});
