import { parseNewPassword, parsePassword } from './password';

it.each(['a', '🔑'])('takes a new password of 12 to 256 characters such as %s', (character) => {
  for (const length of [12, 256])
    expect(parseNewPassword(character.repeat(length))).toBe(character.repeat(length));
  expect(() => parseNewPassword(character.repeat(11))).toThrow('at least 12');
  expect(() => parseNewPassword(character.repeat(257))).toThrow('at most 256');
});

it('reads both spellings of an accent alike, and keeps case and spaces', () => {
  expect(parsePassword(' Cafe\u0301 ')).toBe(' Caf\u00e9 ');
});

it('does not count an accent as a character', () => {
  expect(() => parseNewPassword('e\u0301'.repeat(11))).toThrow('at least 12');
});
