import {
  InvalidError,
  optional,
  parseEmail,
  parseFields,
  parseName,
  parseText,
  parseWholeNumber,
  patched,
  type Id,
} from '@adtill/kernel';
import { changeAddress, type Address, type AddressChanges } from './address';
import type { TaxRate } from './tax';

export const TAX_CATEGORIES = ['standard', 'reverse_charge', 'outside_scope'] as const;
export type TaxCategory = (typeof TAX_CATEGORIES)[number];

const DEFAULT_PAYMENT_TERMS_DAYS = 30;

/** Whom an advertiser's invoices are made out to, and on what terms. */
export interface Buyer {
  readonly advertiserId: Id;
  readonly name: string;
  readonly country: string;
  /** If null, `name` is used. */
  readonly legalName: string | null;
  /** If null, it is `standard` with a tax rate above zero, and otherwise `outside_scope`. */
  readonly taxCategory: TaxCategory | null;
  readonly taxId: string | null;
  readonly address: Address | null;
  readonly billingEmail: string | null;
  readonly paymentTermsDays: number;
  /** Counts changes to the account's settings, not movements of its money. */
  readonly version: number;
}

export interface BuyerChanges {
  readonly legalName: string | null | undefined;
  readonly taxCategory: TaxCategory | null | undefined;
  readonly taxId: string | null | undefined;
  readonly address: AddressChanges | null | undefined;
  readonly billingEmail: string | null | undefined;
  readonly paymentTermsDays: number | null | undefined;
}

export function newBuyer(advertiserId: Id, name: string, country: string): Buyer {
  const unset = {
    legalName: null,
    taxCategory: null,
    taxId: null,
    address: null,
    billingEmail: null,
  };
  return {
    advertiserId,
    name,
    country,
    ...unset,
    paymentTermsDays: DEFAULT_PAYMENT_TERMS_DAYS,
    version: 1,
  };
}

export function changeBuyer(buyer: Buyer, changes: BuyerChanges, taxRate: TaxRate): Buyer {
  const changed = {
    ...buyer,
    ...parseFields({
      legalName: () =>
        patched(buyer.legalName, changes.legalName, (name) => optional(name, parseName)),
      taxCategory: () => patched(buyer.taxCategory, changes.taxCategory, (category) => category),
      taxId: () => patched(buyer.taxId, changes.taxId, (id) => optional(id, parseTaxId)),
      address: () =>
        patched(
          buyer.address,
          changes.address,
          (address) => address && changeAddress(buyer.address, address),
        ),
      billingEmail: () =>
        patched(buyer.billingEmail, changes.billingEmail, (email) => optional(email, parseEmail)),
      paymentTermsDays: () =>
        patched(buyer.paymentTermsDays, changes.paymentTermsDays, (days) =>
          parseWholeNumber(days ?? DEFAULT_PAYMENT_TERMS_DAYS, 0, 365),
        ),
    }),
    version: buyer.version + 1,
  };
  assertTaxable(changed, taxRate);
  return changed;
}

export function legalNameOf(buyer: Buyer): string {
  return buyer.legalName ?? buyer.name;
}

export function taxCategoryOf(buyer: Buyer, taxRate: TaxRate): TaxCategory {
  return buyer.taxCategory ?? (taxRate > 0n ? 'standard' : 'outside_scope');
}

function assertTaxable(buyer: Buyer, taxRate: TaxRate): void {
  const category = taxCategoryOf(buyer, taxRate);
  if (category !== 'standard' && taxRate > 0n) {
    throw InvalidError.field('tax_rate', `must be 0 when tax_category is ${category}`);
  }
  if (category === 'reverse_charge' && buyer.taxId === null) {
    throw InvalidError.field('tax_id', 'is required when tax_category is reverse_charge');
  }
}

export function parseTaxId(value: string): string {
  return parseText(value, 64).trim();
}
