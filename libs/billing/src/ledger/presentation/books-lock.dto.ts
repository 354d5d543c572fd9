import { Field } from '@adtill/platform';

export class BooksLock {
  @Field('date', {
    nullable: true,
    description: 'What would count for this day or an earlier one counts for the day after it.',
  })
  locked_through!: string | null;
}
