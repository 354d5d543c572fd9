import type { Schemas } from '../api/client';

const regions = new Intl.DisplayNames('en', { type: 'region' });
const currencies = new Intl.DisplayNames('en', { type: 'currency' });

export function countryName(code: string): string {
  return regions.of(code) ?? code;
}

export function currencyName(code: string): string {
  return currencies.of(code) ?? code;
}

/** The external id, or else the end of Adtill's own, since ids that were made together begin alike. */
export function shortId(record: { id: string; external_id: string | null }): string {
  return record.external_id ?? `id …${record.id.slice(-6)}`;
}

/** "credit_note.issued" becomes "Credit note issued". */
export function inWords(code: string): string {
  const words = code
    .replaceAll(/[._]/g, ' ')
    .replace('promo ', 'promotional ')
    .replace(/^floor\b/, 'lowest rate')
    .replace(/^api /, 'API ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The options of a `Select` among codes of the API. */
export function optionsOf(codes: readonly string[]): { value: string; label: string }[] {
  return codes.map((value) => ({ value, label: inWords(value) }));
}

export function addressLines(address: Schemas['AddressResponse'] | null): string[] {
  if (!address) return [];
  const { street, street2, city, region, postal_code: postalCode } = address;
  return [street, street2, city, region, postalCode].filter((part) => part !== null);
}

/** How an IBAN or a payment reference is printed. */
export function inGroupsOfFour(code: string): string {
  return code.replace(/.{4}(?!$)/g, '$& ');
}
