import type { Endpoint } from '../../../ledger/domain/endpoint';
import type { Invoice, Party } from '../../domain/invoice';
import { isStandardEndpoint } from './endpoint-schemes';
import { registrationOf } from './ubl-profiles';

export type Elements = Record<string, unknown>;

export const VAT_SCHEME = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } };

/** A company from anywhere may hold one of these. Greece's prefix is EL, Northern Ireland's XI. */
const EUROPEAN_VAT_ID =
  /^(ATU|BE|BG|CY|CZ|DE|DK|EE|EL|ES[A-Z]?|FI|FR[A-Z]{0,2}|GB|HR|HU|IE|IT|LT|LU|LV|MT|NL|PL|PT|RO|SE|SI|SK|XI)\d/;

/** EN 16931 has its own code for Kosovo, which ISO 3166 does not list. */
function countryCode(country: string): string {
  return country === 'XK' ? '1A' : country;
}

/** Only an id that starts with a country's prefix may be given as a VAT id. */
export function vatIdOf({ taxId, country }: Party, { taxCategory }: Invoice): string | null {
  if (taxId === null || taxCategory === 'outside_scope') return null;
  const id = taxId.toUpperCase().replace(/[\s.-]/g, '');
  return id.startsWith(countryCode(country)) || EUROPEAN_VAT_ID.test(id) ? id : null;
}

export function sellerParty(invoice: Invoice): Elements {
  const { seller, taxCategory } = invoice;
  const vatId = vatIdOf(seller, invoice);
  const registration = registrationOf(seller);
  const otherTaxId =
    taxCategory === 'outside_scope'
      ? null
      : { 'cbc:CompanyID': seller.taxId, 'cac:TaxScheme': { 'cbc:ID': 'TAX' } };
  return {
    'cac:Party': {
      'cbc:EndpointID': endpointOf(seller),
      // A seller must have some identifier, and one without a tax id is known by its name.
      'cac:PartyIdentification':
        vatId || registration ? null : { 'cbc:ID': seller.taxId ?? seller.legalName },
      'cac:PostalAddress': postalAddress(seller),
      'cac:PartyTaxScheme': vatId ? { 'cbc:CompanyID': vatId, ...VAT_SCHEME } : otherTaxId,
      'cac:PartyLegalEntity': {
        'cbc:RegistrationName': seller.legalName,
        'cbc:CompanyID': registration && identifier(registration),
      },
      'cac:Contact': contactOf(seller),
    },
  };
}

export function buyerParty(invoice: Invoice): Elements {
  const { buyer, seller } = invoice;
  const vatId = vatIdOf(buyer, invoice);
  const registration = registrationOf(buyer);
  const otherId = vatId ? null : buyer.taxId;
  // Between Dutch parties, Peppol takes only a registration number as the company's id.
  const isDutch = seller.country === 'NL' && buyer.country === 'NL';
  return {
    'cac:Party': {
      'cbc:EndpointID': endpointOf(buyer),
      'cac:PartyIdentification': isDutch && otherId ? { 'cbc:ID': otherId } : null,
      'cac:PostalAddress': postalAddress(buyer),
      'cac:PartyTaxScheme': vatId && { 'cbc:CompanyID': vatId, ...VAT_SCHEME },
      'cac:PartyLegalEntity': {
        'cbc:RegistrationName': buyer.legalName,
        'cbc:CompanyID': registration ? identifier(registration) : isDutch ? null : otherId,
      },
      'cac:Contact': contactOf(buyer),
    },
  };
}

function identifier({ scheme, id }: Endpoint): Elements {
  return { '@schemeID': scheme, '#text': id };
}

function endpointOf({ endpoint }: Party): Elements | null {
  return endpoint && isStandardEndpoint(endpoint) ? identifier(endpoint) : null;
}

function contactOf({ contact, email }: Party): Elements | null {
  const parts = {
    'cbc:Name': contact?.name,
    'cbc:Telephone': contact?.phone,
    'cbc:ElectronicMail': contact?.email ?? email,
  };
  return Object.values(parts).some(Boolean) ? parts : null;
}

function postalAddress({ address, country }: Party): Elements {
  return {
    'cbc:StreetName': address?.street,
    'cbc:AdditionalStreetName': address?.street2,
    'cbc:CityName': address?.city,
    'cbc:PostalZone': address?.postalCode,
    'cbc:CountrySubentity': address?.region,
    'cac:Country': { 'cbc:IdentificationCode': countryCode(country) },
  };
}
