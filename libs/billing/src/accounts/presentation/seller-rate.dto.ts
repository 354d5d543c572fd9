import { Field } from '@adtill/platform';
import { PREVIEW_TOKEN_GIVEN, PREVIEW_TOKEN_SENT } from '../../ledger/presentation/preview-token';

export class ApplySellerRateRequest {
  @Field('boolean', { optional: true, description: 'Preview: answer as usual, but keep nothing.' })
  dry_run?: boolean;
  @Field('token', PREVIEW_TOKEN_SENT) preview_token?: string;
}

export class AppliedRateResponse {
  @Field('boolean') dry_run!: boolean;
  @Field('amount', { description: 'Per cent.' }) tax_rate!: string;
  @Field('id', { list: true, description: 'Those who got the rate.' }) advertiser_ids!: string[];
  @Field('text', PREVIEW_TOKEN_GIVEN) preview_token?: string;
}
