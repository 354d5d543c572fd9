import { parseEmail } from './email';

it.each([
  'Ada@Example.com',
  'ada@localhost',
  '<ada@example.com>',
  'a,b;c@example.com',
  'zoe\u0308@例え.jp',
])('keeps %s as it was typed, without the space around it', (email) =>
  expect(parseEmail(` ${email}\n`)).toBe(email),
);

it.each([
  '',
  'ada',
  '@example.com',
  'ada@',
  'a@b, c@d',
  'a@b\r\nBcc: c',
  `${'a'.repeat(253)}@b`,
  7,
  null,
])('refuses %j', (value) => expect(() => parseEmail(value)).toThrow(/must|is required/));
