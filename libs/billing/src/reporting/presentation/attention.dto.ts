import { CountOf, Field, type CountedResponse } from '@adtill/platform';
import { MISSING_DETAILS, type MissingDetail } from '../../invoicing/domain/missing-details';
import { InvoiceResponse } from '../../invoicing/presentation/invoice-response.dto';
import type { HeldAdvertiser } from '../application/count-held-advertisers';

export class InvoiceAttentionResponse {
  @Field(CountOf(InvoiceResponse)) overdue!: CountedResponse<InvoiceResponse>;
}

class HeldAccountResponse {
  @Field('id') advertiser_id!: string;
  @Field('text') name!: string;
  @Field(MISSING_DETAILS, { list: true }) missing_details!: MissingDetail[];
}

export function showHeld({ buyer, missing }: HeldAdvertiser): HeldAccountResponse {
  return { advertiser_id: buyer.advertiserId, name: buyer.name, missing_details: [...missing] };
}

export class AccountAttentionResponse {
  @Field(CountOf(HeldAccountResponse)) held!: CountedResponse<HeldAccountResponse>;
}
