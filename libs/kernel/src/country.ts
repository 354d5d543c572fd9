// The package's main file would load country names in eighty languages.
import { getAlpha2Codes } from 'i18n-iso-countries/index';
import { InvalidError } from './errors';

const COUNTRIES = new Set(Object.keys(getAlpha2Codes()));

export function parseCountry(value: string): string {
  const code = value.toUpperCase();
  if (value.length !== 2 || !COUNTRIES.has(code)) {
    throw new InvalidError('must be an ISO 3166 two-letter country code, such as DE');
  }
  return code;
}
