import {
  ConflictError,
  currencyOf,
  hasSameValues,
  InvalidError,
  optional,
  parseBic,
  parseCountry,
  parseCurrency,
  parseEmail,
  parseFields,
  parseIban,
  parseName,
  parseText,
  parseWholeNumber,
  toDecimal,
  type Day,
  type DecimalInput,
} from '@adtill/kernel';
import { changeAddress, type Address, type AddressChanges } from '../../ledger/domain/address';
import { parseTaxId } from '../../ledger/domain/buyer';
import { parseEndpoint, type Endpoint } from '../../ledger/domain/endpoint';
import { parseTaxRate, type TaxRate } from '../../ledger/domain/tax';
import type { Contact, Invoice } from './invoice';
import { parseNumberFormat, parsePrefix, type NumberSettings } from './numbering';
import { parseReminderDays } from './reminders';

/** The operator, as its invoices name it. */
export interface Seller extends NumberSettings {
  readonly legalName: string;
  readonly country: string;
  readonly taxId: string | null;
  readonly address: Address;
  /** The rate with which new accounts in the seller's country start. */
  readonly taxRate: TaxRate | null;
  /** The currency of its books and tax returns. */
  readonly currency: string;
  readonly paymentInstructions: string | null;
  readonly iban: string | null;
  readonly bic: string | null;
  readonly contact: Contact | null;
  readonly endpoint: Endpoint | null;
  /** How many days after its due date an unpaid invoice gets a reminder, in rising order. */
  readonly reminderDays: readonly number[];
  /** The first day that Adtill bills, where it took over from another system. */
  readonly booksStartOn: Day | null;
  /** Rises with every change. */
  readonly version: number;
}

type SellerDetails = Omit<Seller, 'booksStartOn' | 'version'>;

interface SellerDraft {
  readonly legalName: string;
  readonly country: string;
  readonly taxId?: string | null;
  readonly address: AddressChanges;
  readonly taxRate?: DecimalInput | null;
  readonly currency?: string | null;
  readonly paymentInstructions?: string | null;
  readonly iban?: string | null;
  readonly bic?: string | null;
  readonly contact?: Partial<Contact> | null;
  readonly endpoint?: Endpoint | null;
  readonly invoicePrefix?: string | null;
  readonly invoiceNumberFormat?: string | null;
  readonly firstInvoiceNumber?: number | null;
  readonly reminderDays?: readonly unknown[] | null;
  /** If it is left out, the present one stays: losing it would let an old log be billed again. */
  readonly booksStartOn?: string | null;
}

/** What is left out stays. The address and the contact are merged in the same way. */
export type SellerChanges = Partial<SellerDraft>;

export function withChanges(present: Seller | null, changes: SellerChanges): SellerDraft {
  const draft: SellerDraft = present
    ? { ...present, taxRate: optional(present.taxRate, toDecimal) }
    : { legalName: '', country: '', address: NO_ADDRESS };
  return {
    ...draft,
    ...given(changes),
    address: { ...draft.address, ...given(changes.address) },
    contact: changes.contact === null ? null : { ...draft.contact, ...given(changes.contact) },
  };
}

const NO_ADDRESS = { street: null, street2: null, city: null, postalCode: null, region: null };

function given<Fields extends object>(fields: Fields | undefined): Partial<Fields> {
  const entries = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}

/** The same details make no new version. */
export function revisedSeller(before: Seller | null, details: Omit<Seller, 'version'>): Seller {
  const seller = { ...details, version: before?.version ?? 0 };
  return hasSameValues(before, seller) ? seller : { ...seller, version: seller.version + 1 };
}

/** `numberedFrom` is where the numbers began, if an invoice has been issued. */
export function parseSeller(draft: SellerDraft, numberedFrom: number | null): SellerDetails {
  const seller = parseFields({
    legalName: () => parseName(draft.legalName),
    country: () => parseCountry(draft.country),
    taxId: () => optional(draft.taxId, parseTaxId),
    address: () => changeAddress(null, draft.address, draft.country.toUpperCase()),
    taxRate: () => optional(draft.taxRate, parseTaxRate),
    currency: () => optional(draft.currency, parseCurrency),
    paymentInstructions: () =>
      optional(draft.paymentInstructions, (text) => parseText(text, 1_000).trim()),
    iban: () => optional(draft.iban, parseIban),
    bic: () => optional(draft.bic, parseBic),
    contact: () => optional(draft.contact, parseContact),
    endpoint: () => optional(draft.endpoint, parseEndpoint),
    invoicePrefix: () => parsePrefix(draft.invoicePrefix ?? 'INV-'),
    invoiceNumberFormat: () => optional(draft.invoiceNumberFormat, parseNumberFormat),
    firstInvoiceNumber: () =>
      parseWholeNumber(draft.firstInvoiceNumber ?? numberedFrom ?? 1, 1, 1_000_000_000),
    reminderDays: () => parseReminderDays(draft.reminderDays ?? []),
  });
  if (seller.bic !== null && seller.iban === null)
    throw InvalidError.field('iban', 'is required with a BIC');
  if (numberedFrom !== null && seller.firstInvoiceNumber !== numberedFrom) {
    throw new ConflictError(
      'numbers_in_use',
      `first_invoice_number must stay ${numberedFrom}, or the numbers would have a gap`,
    );
  }
  return { ...seller, currency: seller.currency ?? currencyOf(seller.country) };
}

function parseContact({ name, email, phone }: Partial<Contact>): Contact | null {
  const contact = parseFields({
    name: () => optional(name, parseName),
    email: () => optional(email, parseEmail),
    phone: () => optional(phone, (number) => parseText(number, 50).trim()),
  });
  return Object.values(contact).some((value) => value !== null) ? contact : null;
}

export function bankAccountOf({ iban, bic }: Seller): Invoice['bankAccount'] {
  return iban === null ? null : { iban, bic };
}

export function requireSeller(seller: Seller | null): Seller {
  if (seller) return seller;
  throw new ConflictError(
    'seller_not_set',
    'Set the seller first, with PUT /api/v1/seller: legal_name, country and address are missing',
  );
}
