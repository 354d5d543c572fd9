import { parseCountry } from './country';
import { parseFields, parseName, parseText, parseWebAddress } from './fields';
import { parseId } from './id';

it('counts characters, not UTF-16 units, and trims only names', () => {
  expect(parseText('😀😀😀', 3)).toBe('😀😀😀');
  expect(parseText(' a ', 3)).toBe(' a ');
  expect(parseName(' Łódź ')).toBe('Łódź');
});

it.each([
  [null, 'is required'],
  [7, 'must be a string'],
  [' \t', 'must not be empty'],
  ['ab😀😀', 'at most 3 characters'],
  ['a\0', 'without NUL'],
  ['\ud83d', 'valid Unicode'],
])('refuses the text %j', (given, message) => {
  expect(() => parseText(given, 3)).toThrow(message);
});

it.each([
  'javascript:alert(1)',
  'https:example.com',
  'https://example.com/a\nb',
  'https://[',
  '/a',
])('refuses the address %j', (given) => {
  expect(() => parseWebAddress(given)).toThrow('http or https');
});

it('reads countries and ids in any letter case', () => {
  expect(parseCountry('de')).toBe('DE');
  expect(() => parseCountry('ß')).toThrow('ISO 3166');
  expect(parseId('0190ABCD-0000-7000-8000-00000000000F')).toBe(
    '0190abcd-0000-7000-8000-00000000000f',
  );
});

it('names every bad field as callers spell it', () => {
  const parse = () =>
    parseFields({
      legalName: () => parseName(''),
      address: () => parseFields({ postalCode: () => parseName(null) }),
    });
  expect(parse).toThrow('legal_name must not be empty; address.postal_code is required');
});

it('does not pass a fault of the program off as bad input', () => {
  expect(() => parseFields({ name: () => JSON.parse('{') })).toThrow(SyntaxError);
});
