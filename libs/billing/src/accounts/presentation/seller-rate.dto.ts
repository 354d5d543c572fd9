import { Field } from '@adtill/platform';

export class ApplySellerRateRequest {
  @Field('boolean', { optional: true, description: 'Preview: answer as usual, but keep nothing.' })
  dry_run?: boolean;
}

export class AppliedRateResponse {
  @Field('boolean') dry_run!: boolean;
  @Field('amount', { description: 'Per cent.' }) tax_rate!: string;
  @Field('id', { list: true, description: 'Those who got the rate.' }) advertiser_ids!: string[];
}
