import {
  ConflictError,
  InvalidError,
  optional,
  parseCountry,
  parseFields,
  parseName,
  parseText,
  parseWholeNumber,
} from '@adtill/kernel';
import { changeAddress, type Address, type AddressChanges } from '../../ledger/domain/address';
import { parseTaxId } from '../../ledger/domain/buyer';

/** The operator, as its invoices name it. */
export interface Seller {
  readonly legalName: string;
  readonly country: string;
  readonly taxId: string;
  readonly address: Address;
  readonly paymentInstructions: string | null;
  readonly invoicePrefix: string;
  readonly firstInvoiceNumber: number;
}

export interface SellerDraft {
  readonly legalName: string;
  readonly country: string;
  readonly taxId: string;
  readonly address: AddressChanges;
  readonly paymentInstructions: string | null;
  readonly invoicePrefix: string | null;
  readonly firstInvoiceNumber: number | null;
}

/** `numberedFrom` is where the numbers began, if an invoice has been issued. */
export function parseSeller(draft: SellerDraft, numberedFrom: number | null): Seller {
  const seller = parseFields({
    legalName: () => parseName(draft.legalName),
    country: () => parseCountry(draft.country),
    taxId: () => parseTaxId(draft.taxId),
    address: () => changeAddress(null, draft.address),
    paymentInstructions: () =>
      optional(draft.paymentInstructions, (text) => parseText(text, 1_000).trim()),
    invoicePrefix: () => parsePrefix(draft.invoicePrefix ?? 'INV-'),
    firstInvoiceNumber: () =>
      parseWholeNumber(draft.firstInvoiceNumber ?? numberedFrom ?? 1, 1, 1_000_000_000),
  });
  if (numberedFrom !== null && seller.firstInvoiceNumber !== numberedFrom) {
    throw new ConflictError(
      'numbers_in_use',
      `first_invoice_number must stay ${numberedFrom}, or the numbers would have a gap`,
    );
  }
  return seller;
}

/** A prefix may not end in a digit, or "A1" with 1 and "A" with 11 would be the same number. */
function parsePrefix(prefix: string): string {
  if (!/^[\p{L}\p{N}._/#-]{0,20}$/u.test(prefix) || /\d$/.test(prefix)) {
    throw new InvalidError(
      'must be up to 20 letters, digits and . _ / # -, and not end in a digit',
    );
  }
  return prefix;
}

export function requireSeller(seller: Seller | null): Seller {
  if (seller) return seller;
  throw new ConflictError(
    'seller_not_set',
    'Set the seller first, with PUT /api/v1/seller: legal_name, country, tax_id and address are missing',
  );
}
