import { ConflictError, fromDecimal } from '@adtill/kernel';
import type { Invoice, Party } from '../../domain/invoice';
import { isPeppolEndpoint, isStandardEndpoint } from './endpoint-schemes';
import { vatIdOf } from './ubl-parties';
import {
  followsGermanRules,
  PROFILE_NAMES,
  REGISTER_SCHEMES,
  registrationOf,
  sharedOrderOf,
  type UblProfile,
} from './ubl-profiles';

const HUNDREDTH = fromDecimal('0.01');
/** In ISO 4217, but not in the code list of EN 16931. */
const UNLISTED_CURRENCIES = ['ANG', 'BGN', 'CUC', 'STN'];

const list = new Intl.ListFormat('en-GB');

/** A field of the API if it is missing, and otherwise false. */
type Gap = string | false;

/** Runs before rendering, because an error from another thread loses its class and code. */
export function assertFitsUbl(invoice: Invoice, profile: UblProfile | null): void {
  assertTwoDecimals(invoice);
  if (profile) assertSupported(invoice, profile);
  const routing = (profile ? routingGaps(invoice, profile) : []).filter((it) => it !== false);
  const content = contentGaps(invoice, profile).filter((it) => it !== false);
  if (routing.length + content.length === 0) return;
  const steps = [
    routing.length > 0 && `Set ${list.format(routing)}, and download it again.`,
    content.length > 0 && `Set ${list.format(content)}, and reissue the invoice.`,
  ];
  const name = profile ? PROFILE_NAMES[profile] : 'EN 16931';
  throw new ConflictError(
    'details_missing',
    [`${name} needs more details.`, ...steps.filter(Boolean)].join(' '),
  );
}

/** Rounding to two decimals would state other amounts than the invoice does. */
function assertTwoDecimals({ lines, tax, writtenOff, dueAtIssue, conversion }: Invoice): void {
  const amounts = [...lines.map(({ amount }) => amount), tax, writtenOff, dueAtIssue];
  if ([...amounts, conversion?.tax ?? 0n].every((amount) => amount % HUNDREDTH === 0n)) return;
  throw new ConflictError(
    'currency_not_in_ubl',
    'EN 16931 allows two decimals, and an amount of this document has three; use the PDF',
  );
}

function assertSupported(invoice: Invoice, profile: UblProfile): void {
  const currencies = [invoice.currency, invoice.conversion?.currency];
  const unlisted = UNLISTED_CURRENCIES.find((code) => currencies.includes(code));
  if (unlisted)
    throw new ConflictError('currency_not_in_ubl', `EN 16931 has no code ${unlisted}; use the PDF`);
  if (profile === 'peppol' && ['GR', 'EL'].includes(taxCountryOf(invoice.seller, invoice))) {
    throw new ConflictError(
      'profile_not_supported',
      "Peppol needs a Greek seller's invoices to be registered with myDATA, which Adtill does not do",
    );
  }
}

/** Peppol chooses most national rules by the VAT id, and by the address only if there is none. */
function taxCountryOf(party: Party, invoice: Invoice): string {
  return vatIdOf(party, invoice)?.slice(0, 2) ?? party.country;
}

/** What can still be added to an issued invoice. */
function routingGaps(invoice: Invoice, profile: UblProfile): Gap[] {
  const { seller, buyer, buyerReference, bankAccount, credits, dueAtIssue } = invoice;
  const isGerman = followsGermanRules(invoice, profile);
  const country = profile === 'peppol' ? taxCountryOf(seller, invoice) : null;
  const needsIban = isGerman ? !credits : country === 'NL' && dueAtIssue > 0n;
  const contact = isGerman ? (['name', 'email', 'phone'] as const) : [];
  return [
    endpointGap('seller', seller, profile, country === 'DK' || country === 'IS' ? country : null),
    needsIban && !bankAccount && 'seller.iban',
    ...contact.map((part) => !seller.contact?.[part] && `seller.contact.${part}`),
    endpointGap(
      'account',
      buyer,
      profile,
      country === 'IS' && buyer.country === 'IS' ? 'IS' : null,
    ),
    !buyerReference && (isGerman || !sharedOrderOf(invoice)) && 'account.buyer_reference',
  ];
}

/** `register` is a country whose registration number the endpoint has to be. */
function endpointGap(
  owner: string,
  party: Party,
  profile: UblProfile,
  register: string | null,
): Gap {
  const field = `${owner}.endpoint`;
  const { endpoint } = party;
  if (register && !registrationOf({ ...party, country: register }))
    return `${field} (in the scheme ${REGISTER_SCHEMES[register]?.join()})`;
  if (!endpoint) return field;
  const isAccepted = profile === 'peppol' ? isPeppolEndpoint : isStandardEndpoint;
  return !isAccepted(endpoint) && `${field} (${endpoint.scheme}:${endpoint.id} is not accepted)`;
}

/** What is part of the invoice itself, and so needs a new one. */
function contentGaps(invoice: Invoice, profile: UblProfile | null): Gap[] {
  const { seller, buyer, taxCategory } = invoice;
  const isGerman = followsGermanRules(invoice, profile);
  const country = profile === 'peppol' ? taxCountryOf(seller, invoice) : '';
  const isDomestic = taxCountryOf(buyer, invoice) === country;
  const addressGap = (owner: string, { address }: Party): Gap =>
    address ? !address.postalCode && `${owner}.address.postal_code` : `${owner}.address`;
  return [
    taxCategory !== 'outside_scope' && !seller.taxId && 'seller.tax_id',
    (isGerman || ['IS', 'IT', 'NL'].includes(country)) && addressGap('seller', seller),
    (isGerman || (isDomestic && ['IS', 'NL'].includes(country))) && addressGap('account', buyer),
  ];
}
