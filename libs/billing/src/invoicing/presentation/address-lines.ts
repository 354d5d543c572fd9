import { formatAddress } from 'localized-address-format';
import type { Party } from '../domain/invoice';

type Part = 'locality' | 'administrativeArea' | 'postalCode';

const countries = new Intl.DisplayNames('en', { type: 'region' });

/** Some formats put a prefix such as "L-" before the postcode, which may already have it. */
const DOUBLED_PREFIX = /^([A-Z]{1,2}-)\1/;

/** An address as its country writes it, and then the country. */
export function addressLines({ address, country }: Pick<Party, 'address' | 'country'>): string[] {
  const countryName = countries.of(country) ?? country;
  if (!address) return [countryName];
  const { street, street2, city, region, postalCode } = address;
  // East Asia starts with the largest area in its own scripts, and with the street in Latin letters.
  const script = /\p{Script=Latin}/u.test(city) ? 'latin' : 'local';
  const parts = { locality: city, administrativeArea: region ?? '', postalCode: postalCode ?? '' };

  // A part for which the format has no place gets a line of its own, unless another line says it.
  const leftOut = (part: Part, ...saidBy: (string | null)[]): string[] => {
    const hasPlace = formatAddress({ postalCountry: country, [part]: '?' }, script)
      .join()
      .includes('?');
    return hasPlace || [countryName, '', ...saidBy].includes(parts[part]) ? [] : [parts[part]];
  };
  const streets = street2 ? [street, street2] : [street];
  const town = leftOut('locality', region);
  const isTownFirst = country === 'JP' && script === 'local';
  const addressLines = isTownFirst ? [...town, ...streets] : [...streets, ...town];
  return [
    ...formatAddress({ postalCountry: country, addressLines, ...parts }, script).map((line) =>
      line.replace(DOUBLED_PREFIX, '$1'),
    ),
    ...leftOut('administrativeArea'),
    ...leftOut('postalCode'),
    countryName,
  ];
}
