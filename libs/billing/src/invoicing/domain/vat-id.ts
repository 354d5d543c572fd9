/** What follows the prefix of a VAT id, for each member state of the EU. */
const EU_FORMATS: ReadonlyMap<string, RegExp> = new Map(
  Object.entries({
    AT: /^U\d{8}$/,
    BE: /^[01]?\d{9}$/,
    BG: /^\d{9,10}$/,
    CY: /^\d{8}[A-Z]$/,
    CZ: /^\d{8,10}$/,
    DE: /^\d{9}$/,
    DK: /^\d{8}$/,
    EE: /^\d{9}$/,
    ES: /^[A-Z\d]\d{7}[A-Z\d]$/,
    FI: /^\d{8}$/,
    FR: /^[A-Z\d]{2}\d{9}$/,
    GR: /^\d{9}$/,
    HR: /^\d{11}$/,
    HU: /^\d{8}$/,
    IE: /^\d[A-Z\d+*]\d{5}[A-Z]{1,2}$/,
    IT: /^\d{11}$/,
    LT: /^(\d{9}|\d{12})$/,
    LU: /^\d{8}$/,
    LV: /^\d{11}$/,
    MT: /^\d{8}$/,
    NL: /^\d{9}B\d{2}$/,
    PL: /^\d{10}$/,
    PT: /^\d{9}$/,
    RO: /^\d{2,10}$/,
    SE: /^\d{12}$/,
    SI: /^\d{8}$/,
    SK: /^\d{10}$/,
  }),
);

/** Outside the EU, formats have little in common but that they are mostly digits. */
const OTHER_FORMAT = /^(?=(\D*\d){6})[A-Z\d]{6,20}$/;

export function isInEu(country: string): boolean {
  return EU_FORMATS.has(country);
}

/**
 * The country whose VAT id this is shaped like, or null. A holder in the EU needs an id of the EU,
 * with its prefix. The shape does not prove that the id was ever issued.
 */
export function vatCountryOf(taxId: string, holderCountry: string): string | null {
  const id = taxId.toUpperCase().replace(/[\s./-]/g, '');
  // Greece alone has a prefix that is not its country code.
  const prefix = id.slice(0, 2).replace('EL', 'GR');
  if (EU_FORMATS.get(prefix)?.test(id.slice(2))) return prefix;
  return !isInEu(holderCountry) && OTHER_FORMAT.test(id) ? holderCountry : null;
}
