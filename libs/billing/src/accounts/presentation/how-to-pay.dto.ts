import { Field } from '@adtill/platform';
import type { AccountParties } from '../../invoicing/domain/account-settings';
import { printPaymentReference } from '../../ledger/domain/payment-reference';

const NULLABLE = { nullable: true };

export class HowToPayResponse {
  @Field('text', { description: 'The seller’s legal name.' }) account_holder!: string;
  @Field('text', NULLABLE) iban!: string | null;
  @Field('text', NULLABLE) bic!: string | null;
  @Field('text', { ...NULLABLE, description: 'The seller’s `payment_instructions`.' })
  instructions!: string | null;
  @Field('text', { description: 'The `payment_reference`, in groups of four.' }) reference!: string;
}

export function showHowToPay({ buyer, seller }: AccountParties): HowToPayResponse | null {
  if (!seller || (seller.iban === null && seller.paymentInstructions === null)) return null;
  return {
    account_holder: seller.legalName,
    iban: seller.iban,
    bic: seller.bic,
    instructions: seller.paymentInstructions,
    reference: printPaymentReference(buyer.paymentReference),
  };
}
