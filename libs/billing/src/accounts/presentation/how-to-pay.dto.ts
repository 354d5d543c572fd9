import { optional, toValues } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { AccountParties } from '../../invoicing/domain/account-settings';
import { howToPayOf } from '../domain/how-to-pay';

const NULLABLE = { nullable: true };

export class HowToPayResponse {
  @Field('text', { description: 'The seller’s legal name.' }) account_holder!: string;
  @Field('text', NULLABLE) iban!: string | null;
  @Field('text', NULLABLE) bic!: string | null;
  @Field('text', { ...NULLABLE, description: 'The seller’s `payment_instructions`.' })
  instructions!: string | null;
  @Field('text', { description: 'The `payment_reference`, in groups of four.' }) reference!: string;
}

export function showHowToPay(parties: AccountParties): HowToPayResponse | null {
  return optional(howToPayOf(parties), (howToPay) => toValues(howToPay));
}
