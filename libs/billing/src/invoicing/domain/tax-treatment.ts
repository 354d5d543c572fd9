import type { Buyer } from '../../ledger/domain/buyer';
import type { TaxCategory } from '../../ledger/domain/tax';
import { chosenCategory, type TaxChoice } from '../../ledger/domain/tax-schedule';
import type { Seller } from './seller';
import { isInEu, vatCountryOf } from './vat-id';

/** How an invoice is taxed. */
export interface TaxTreatment extends TaxChoice {
  readonly taxCategory: TaxCategory;
}

type TaxedBuyer = Pick<Buyer, 'country' | 'taxId'>;

export const NO_TAX: TaxTreatment = {
  taxCategory: 'outside_scope',
  taxRate: 0n,
  taxExemptionReason: null,
};

/**
 * What finance chose or, failing that, what follows from where the parties are. Null where tax may
 * be owed, so that finance has to choose.
 */
export function taxTreatmentOf(
  choice: TaxChoice,
  buyer: TaxedBuyer,
  seller: Pick<Seller, 'country'> | null,
): TaxTreatment | null {
  const { taxRate, taxExemptionReason } = choice;
  const taxCategory = chosenCategory(choice);
  if (taxCategory) return { taxCategory, taxRate, taxExemptionReason };
  if (!seller) return null;
  if (buyer.country === seller.country) return seller.country === 'US' ? NO_TAX : null;
  if (!isInEu(seller.country) || !isInEu(buyer.country)) return NO_TAX;
  return hasForeignVatId(buyer, seller) ? { ...NO_TAX, taxCategory: 'reverse_charge' } : null;
}

/** Reverse charge needs one. Until there is a seller, any country's will do. */
export function hasForeignVatId(
  { taxId, country }: TaxedBuyer,
  seller: Pick<Seller, 'country'> | null,
): boolean {
  const registeredIn = taxId === null ? null : vatCountryOf(taxId, country);
  return registeredIn !== null && registeredIn !== seller?.country;
}

/** The seller's rate as an account's own choice. Null if it has none, or the buyer is abroad. */
export function domesticChoice(
  seller: Pick<Seller, 'country' | 'taxRate'> | null,
  buyerCountry: string,
): TaxChoice | null {
  if (seller?.country !== buyerCountry || seller.taxRate === null) return null;
  // A rate of zero counts as chosen only with a category.
  const taxCategory = seller.taxRate === 0n ? 'standard' : null;
  return { taxCategory, taxRate: seller.taxRate, taxExemptionReason: null };
}
