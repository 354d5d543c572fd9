import { inGroupsOfFour } from '@adtill/kernel';
import type { AccountParties } from '../../invoicing/domain/account-settings';

interface HowToPay {
  readonly accountHolder: string;
  readonly iban: string | null;
  readonly bic: string | null;
  readonly instructions: string | null;
  readonly reference: string;
}

/** Null until the seller has an IBAN or payment instructions. */
export function howToPayOf({ buyer, seller }: AccountParties): HowToPay | null {
  if (!seller || (seller.iban === null && seller.paymentInstructions === null)) return null;
  return {
    accountHolder: seller.legalName,
    iban: seller.iban,
    bic: seller.bic,
    instructions: seller.paymentInstructions,
    reference: inGroupsOfFour(buyer.paymentReference),
  };
}
