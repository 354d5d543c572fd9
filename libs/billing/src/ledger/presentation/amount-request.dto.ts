import type { DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';

export const REFERENCE = 'Counts once within the advertiser, so a repeat is safe.';

export abstract class AmountRequest {
  @Field('decimal') amount!: DecimalInput;
  @Field('text', { description: REFERENCE }) reference!: string;
}

export class VoidRequest {
  @Field('text') reason!: string;
}
