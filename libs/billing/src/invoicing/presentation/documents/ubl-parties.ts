import type { Invoice, Party } from '../../domain/invoice';

export type Elements = Record<string, unknown>;

export const VAT_SCHEME = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } };

/** A company from anywhere may hold one of these. Greece's prefix is EL, Northern Ireland's XI. */
const EUROPEAN_VAT_ID =
  /^(ATU|BE|BG|CY|CZ|DE|DK|EE|EL|ES[A-Z]?|FI|FR[A-Z]{0,2}|GB|HR|HU|IE|IT|LT|LU|LV|MT|NL|PL|PT|RO|SE|SI|SK|XI)[ -]?\d/;

/** EN 16931 has its own code for Kosovo, which ISO 3166 does not list. */
function countryCode(country: string): string {
  return country === 'XK' ? '1A' : country;
}

/** Only an id that starts with a country's prefix may be given as a VAT id. */
function vatIdOf({ taxId, country }: Party, { taxCategory }: Invoice): string | null {
  if (taxId === null || taxCategory === 'outside_scope') return null;
  const id = taxId.toUpperCase();
  return id.startsWith(countryCode(country)) || EUROPEAN_VAT_ID.test(id) ? id : null;
}

export function sellerParty(invoice: Invoice): Elements {
  const { seller, taxCategory } = invoice;
  const vatId = vatIdOf(seller, invoice);
  const registration =
    taxCategory === 'outside_scope'
      ? null
      : { 'cbc:CompanyID': seller.taxId, 'cac:TaxScheme': { 'cbc:ID': 'TAX' } };
  return {
    'cac:Party': {
      'cac:PartyIdentification': vatId ? null : { 'cbc:ID': seller.taxId },
      'cac:PostalAddress': postalAddress(seller),
      'cac:PartyTaxScheme': vatId ? { 'cbc:CompanyID': vatId, ...VAT_SCHEME } : registration,
      'cac:PartyLegalEntity': { 'cbc:RegistrationName': seller.legalName },
    },
  };
}

export function buyerParty(invoice: Invoice): Elements {
  const { buyer } = invoice;
  const vatId = vatIdOf(buyer, invoice);
  return {
    'cac:Party': {
      'cac:PostalAddress': postalAddress(buyer),
      'cac:PartyTaxScheme': vatId && { 'cbc:CompanyID': vatId, ...VAT_SCHEME },
      'cac:PartyLegalEntity': {
        'cbc:RegistrationName': buyer.legalName,
        'cbc:CompanyID': vatId ? null : buyer.taxId,
      },
      'cac:Contact': buyer.email && { 'cbc:ElectronicMail': buyer.email },
    },
  };
}

function postalAddress({ address, country }: Party): Elements {
  return {
    'cbc:StreetName': address?.street,
    'cbc:CityName': address?.city,
    'cbc:PostalZone': address?.postalCode,
    'cbc:CountrySubentity': address?.region,
    'cac:Country': { 'cbc:IdentificationCode': countryCode(country) },
  };
}
