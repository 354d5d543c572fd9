import {
  optional,
  parseBareEmail,
  parseFields,
  parseName,
  parseText,
  parseWholeNumber,
  patched,
  type Id,
} from '@adtill/kernel';
import { changeAddress, type Address, type AddressChanges } from './address';
import { parseEndpoint, type Endpoint } from './endpoint';
import { newPaymentReference } from './payment-reference';

const DEFAULT_PAYMENT_TERMS_DAYS = 30;

/** Whom an advertiser's invoices are made out to, and on what terms. */
export interface Buyer {
  readonly advertiserId: Id;
  readonly name: string;
  readonly country: string;
  /** If null, `name` is used. */
  readonly legalName: string | null;
  readonly taxId: string | null;
  readonly address: Address | null;
  readonly billingEmail: string | null;
  /** What the buyer routes invoices by, such as a cost centre or a German Leitweg-ID. */
  readonly buyerReference: string | null;
  readonly endpoint: Endpoint | null;
  readonly paymentTermsDays: number;
  /** What the buyer writes on a transfer. It never changes. */
  readonly paymentReference: string;
  /** Counts changes to the account's settings, not movements of its money. */
  readonly version: number;
}

export interface BuyerChanges {
  readonly legalName: string | null | undefined;
  readonly taxId: string | null | undefined;
  readonly address: AddressChanges | null | undefined;
  readonly billingEmail: string | null | undefined;
  readonly buyerReference: string | null | undefined;
  readonly endpoint: Endpoint | null | undefined;
  readonly paymentTermsDays: number | null | undefined;
}

export function newBuyer(advertiserId: Id, name: string, country: string): Buyer {
  const unset = {
    legalName: null,
    taxId: null,
    address: null,
    billingEmail: null,
    buyerReference: null,
    endpoint: null,
  };
  return {
    advertiserId,
    name,
    country,
    ...unset,
    paymentTermsDays: DEFAULT_PAYMENT_TERMS_DAYS,
    paymentReference: newPaymentReference(advertiserId),
    version: 1,
  };
}

export function changeBuyer(buyer: Buyer, changes: BuyerChanges): Buyer {
  return {
    ...buyer,
    ...parseFields({
      legalName: () =>
        patched(buyer.legalName, changes.legalName, (name) => optional(name, parseName)),
      taxId: () => patched(buyer.taxId, changes.taxId, (id) => optional(id, parseTaxId)),
      address: () =>
        patched(
          buyer.address,
          changes.address,
          (address) => address && changeAddress(buyer.address, address, buyer.country),
        ),
      billingEmail: () =>
        // A stored address that is sent back unchanged holds up no other change.
        patched(buyer.billingEmail, changes.billingEmail, (email) =>
          email === buyer.billingEmail ? email : optional(email, parseBareEmail),
        ),
      buyerReference: () =>
        patched(buyer.buyerReference, changes.buyerReference, (text) => optional(text, parseName)),
      endpoint: () =>
        patched(buyer.endpoint, changes.endpoint, (endpoint) => optional(endpoint, parseEndpoint)),
      paymentTermsDays: () =>
        patched(buyer.paymentTermsDays, changes.paymentTermsDays, (days) =>
          parseWholeNumber(days ?? DEFAULT_PAYMENT_TERMS_DAYS, 0, 365),
        ),
    }),
    version: buyer.version + 1,
  };
}

export function legalNameOf(buyer: Buyer): string {
  return buyer.legalName ?? buyer.name;
}

export function parseTaxId(value: string): string {
  return parseText(value, 64).trim();
}
