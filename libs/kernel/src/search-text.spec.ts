import { foldText, searchTextOf } from './search-text';

it.each([
  ['Café Müller', 'cafe muller'],
  ['Cafe\u0301  Mu\u0308ller ', 'cafe muller'],
  ['O’Brien', "O'Brien"],
  ['O´Brien', 'obrien'],
  ['ΟΔΟΣ', 'οδος'],
  ['οδός', 'οδοσ'],
  ['Straße', 'STRASSE'],
  ['GROẞ', 'gross'],
  ['İSTANBUL ILIK', 'istanbul ılık'],
  ['Łódź Ørsted Œuvre', 'lodz orsted oeuvre'],
  ['ＡＢＣ\u00a0ｶﾞ', 'abc ガ'],
  ['INV–7', 'inv-7'],
  ['Soft\u00adware', 'software'],
  ['שָׁלוֹם', 'שלום'],
])('takes %s for %s', (one, other) => {
  expect(foldText(one)).toBe(foldText(other));
});

it.each([
  ['ガス', 'カス'],
  ['कुल', 'कल'],
  ['100%', '100'],
  ['a_b', 'a b'],
])('tells %s from %s', (one, other) => {
  expect(foldText(one)).not.toBe(foldText(other));
});

it('keeps each field to a line', () => {
  expect(searchTextOf('Two\nLines', null, 'É-1')).toBe('two lines\ne-1');
});
