import type { Id } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { findUndrawableTexts } from './documents/undrawable-texts';

export class WarningResponse {
  @Field('id') advertiser_id!: string;
  @Field(['unsupported_characters']) code!: 'unsupported_characters';
  @Field('text') detail!: string;
}

/** What a preview says about the texts of these documents. */
export async function showWarnings(
  documents: readonly { readonly advertiserId: Id }[],
): Promise<WarningResponse[]> {
  return (await findUndrawableTexts(documents)).map(({ advertiserId, text, characters }) => ({
    advertiser_id: advertiserId,
    code: 'unsupported_characters',
    detail: `The PDF cannot show these characters of ${JSON.stringify(text)}: ${characters.join(' ')}`,
  }));
}
