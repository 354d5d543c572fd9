import { readCountry } from './country-reader';

it.each([
  ['DE', ['de', 'DEU', 'Germany', 'Deutschland', 'Allemagne', 'ドイツ']],
  ['US', ['USA', 'U.S.', 'United States', 'United States of America']],
  ['GB', ['UK', 'United Kingdom', 'Great Britain', 'England']],
  ['CI', ["Cote d'Ivoire", 'Côte d’Ivoire', 'Ivory Coast']],
  ['CZ', ['Czechia', 'Czech Republic']],
  ['TR', ['Turkey', 'Türkiye']],
  ['NL', ['The Netherlands', 'Holland']],
  ['NA', ['NA', 'Namibia']],
  ['GE', ['Georgia']],
])('reads %s', (code, names) => {
  expect(names.map(readCountry)).toEqual(names.map(() => code));
});

it('refuses a name that two countries have, or none', () => {
  expect(() => readCountry('Congo')).toThrow('write CG or CD');
  expect(() => readCountry('Europe')).toThrow('must be a country');
});
