import { entryOf, InvalidError } from '@adtill/kernel';
import { getAlpha2Codes } from 'i18n-iso-countries/index';
import english from 'i18n-iso-countries/langs/en.json';
import type { Cell } from './table-types';

const LANGUAGES =
  'de fr es it pt nl pl cs sv da nb fi hu ro el tr ru uk ar he hi th vi id ja ko zh zh-Hant';
const ALSO_CALLED = {
  GB: ['England', 'Scotland', 'Wales', 'Northern Ireland', 'Großbritannien'],
  GR: ['EL'],
  KR: ['Korea'],
  NL: ['Holland'],
  VN: ['Viet Nam'],
};

type Index = Map<string, Set<string>>;
/** Codes and English come first, so that no other language can shadow them. */
let indexes: readonly Index[] | undefined;

/** A country's two-letter code, from that, its three-letter code or its name. */
export function readCountry(cell: Cell): string {
  const text = String(cell);
  if (Object.hasOwn(getAlpha2Codes(), text.toUpperCase())) return text.toUpperCase();
  indexes ??= [indexOfCodes(), indexOfEnglish(), indexOfLanguages(LANGUAGES.split(' '))];
  const key = fold(text);
  const [code, ...others] = indexes.find((index) => index.has(key))?.get(key) ?? [];
  if (code === undefined)
    throw new InvalidError('must be a country’s name or its ISO 3166 code, such as Germany or DE');
  if (others.length > 0)
    throw new InvalidError(`is ambiguous: write ${[code, ...others].join(' or ')}, or use --value`);
  return code;
}

function indexOfCodes(): Index {
  const index: Index = new Map();
  for (const [code, alpha3] of Object.entries(getAlpha2Codes())) add(index, code, [code, alpha3]);
  return index;
}

function indexOfEnglish(): Index {
  const index = indexOfLanguages(['en']);
  for (const [code, names] of [
    ...Object.entries(english.countries),
    ...Object.entries(ALSO_CALLED),
  ])
    add(index, code, [names].flat());
  return index;
}

function indexOfLanguages(languages: readonly string[]): Index {
  const index: Index = new Map();
  for (const language of languages) {
    for (const style of ['long', 'short'] as const) {
      const names = new Intl.DisplayNames(language, { type: 'region', style });
      for (const code in getAlpha2Codes()) add(index, code, [names.of(code) ?? code]);
    }
  }
  return index;
}

function add(index: Index, code: string, names: readonly string[]): void {
  for (const name of names) entryOf(index, fold(name), () => new Set()).add(code);
}

/** "Côte d’Ivoire" and "Cote d'Ivoire" are one name, as are "U.S.A." and "USA". */
function fold(name: string): string {
  return name
    .toLowerCase()
    .normalize('NFKD')
    .replace(/^the |\band\b/g, '')
    .replace(/^saint\b/, 'st')
    .replace(/[\p{P}\s\u0300-\u036f]/gu, '');
}
