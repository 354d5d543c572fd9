import { optional, parseField } from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import { parseReference } from '../domain/reference';

/** Lets a caller that got no answer find out whether its request was booked. */
export class ReferencePageQuery extends PageQuery {
  @Field('text', { optional: true, description: 'Only those with this reference.' })
  reference?: string;

  toReference(): string | null {
    return optional(this.reference, (text) => parseField('reference', text, parseReference));
  }
}
