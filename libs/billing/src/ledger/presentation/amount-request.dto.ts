import type { DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';

export abstract class AmountRequest {
  @Field('decimal') amount!: DecimalInput;
  @Field('text', { description: 'Counts once within the advertiser, so a repeat is safe.' })
  reference!: string;
}
