import type { DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { PurchaseResult } from '../application/record-purchases';
import type { CreditedLine } from '../domain/conversion';
import type { RejectedPurchase } from '../domain/purchase';

const OPTIONAL = { optional: true, nullable: true };
const MAX_PURCHASES = 1_000;
export const MAX_LINES = 1_000;

export class SentLine {
  @Field('text', { description: 'As in auctions.' }) item!: string;
  @Field('decimal', { description: 'What the whole line sold for.' }) value!: DecimalInput;
  @Field('id', { ...OPTIONAL, description: 'Who sold it. Only that advertiser’s clicks count.' })
  advertiser_id?: string;
}

/** For the OpenAPI document; `parsePurchases` reads them. */
export class SentOrder {
  @Field('text', { description: 'Up to 128 characters; counts once, for ever.' }) id!: string;
  @Field('text', {
    description: 'As in auctions. Kept only as a keyed hash, and only for the window.',
  })
  visitor!: string;
  @Field('text', { description: 'Lines add to sales only in their advertiser’s currency.' })
  currency!: string;
  @Field('instant', { ...OPTIONAL, description: 'Default: now. At most 10 minutes ahead.' })
  occurred_at?: string;
  @Field(SentLine, { list: { min: 1, max: MAX_LINES } }) lines!: unknown[];
}

export class RecordPurchasesRequest {
  @Field(SentOrder, { list: { min: 1, max: MAX_PURCHASES } }) purchases!: unknown[];
}

class CreditedLineResponse {
  @Field('text') item!: string;
  @Field('id', { nullable: true, description: 'Null where no click counts.' })
  campaign_id!: string | null;
}

class PurchaseResultResponse {
  @Field('text', { nullable: true }) id!: string | null;
  @Field(['recorded', 'duplicate', 'rejected']) status!: PurchaseResult['status'];
  @Field(CreditedLineResponse, { list: true, description: 'Empty if the purchase was rejected.' })
  lines!: CreditedLineResponse[];
  @Field(['invalid', 'id_conflict'], { nullable: true }) reason!: RejectedPurchase['reason'] | null;
  @Field('text', { optional: true, description: 'What is wrong with a rejected purchase.' })
  detail?: string;
}

export class RecordPurchasesResponse {
  @Field(PurchaseResultResponse, { list: true }) results!: PurchaseResultResponse[];
}

export class ReturnRequest {
  @Field('text', { description: 'Up to 128 characters; counts once within the purchase.' })
  reference!: string;
  @Field('text', {
    ...OPTIONAL,
    list: { min: 1, max: MAX_LINES },
    description: 'Each stands for every line that has it. Default: all.',
  })
  items?: unknown[] | null;
}

export class ReturnResponse {
  @Field('text') purchase_id!: string;
  @Field('text') reference!: string;
  @Field(CreditedLineResponse, { list: true }) lines!: CreditedLineResponse[];
}

export function showPurchaseResult(result: PurchaseResult): PurchaseResultResponse {
  const { id, status } = result;
  return status === 'rejected'
    ? { id, status, lines: [], reason: result.reason, detail: result.detail }
    : { id, status, lines: result.lines.map(showLine), reason: null };
}

export function showLine({ item, campaignId }: CreditedLine): CreditedLineResponse {
  return { item, campaign_id: campaignId };
}
