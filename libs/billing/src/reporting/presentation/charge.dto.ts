import {
  PAID_KIND,
  formatMoney,
  optional,
  PRICING_MODELS,
  type Money,
  type PricingModel,
} from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { EVENT_KINDS, type EventKind } from '../../charging/domain/ad-event';
import type { AbsorbReason } from '../../charging/domain/outcome';
import { ABSORB_REASONS } from '../../charging/presentation/events.dto';
import type { ExplainedCharge } from '../application/get-charge';

const NULLABLE = { nullable: true };

export class ChargeResponse {
  @Field('text') id!: string;
  @Field('id') advertiser_id!: string;
  @Field('id') campaign_id!: string;
  @Field(EVENT_KINDS) kind!: EventKind;
  @Field('instant') occurred_at!: string;
  @Field('instant', NULLABLE) served_at!: string | null;
  @Field('instant') recorded_at!: string;
  @Field('date', { description: 'The advertiser’s day, whose budget it used.' }) day!: string;
  @Field('integer') quantity!: number;
  @Field('text', NULLABLE) item!: string | null;
  @Field('text', NULLABLE) placement!: string | null;
  @Field('amount', NULLABLE) value!: string | null;
  @Field('text') currency!: string;
  @Field('integer', { description: 'The revision of the campaign’s terms that priced it.' })
  revision!: number;
  @Field(PRICING_MODELS) pricing_model!: PricingModel;
  @Field('amount', { description: 'The campaign’s rate in that revision.' }) rate!: string;
  @Field('amount', { description: 'The price that was sent, or else the rate.' }) price!: string;
  @Field('amount') cost!: string;
  @Field('amount') billed!: string;
  @Field('amount', { description: 'The part of `billed` that promotional credit paid.' })
  promo!: string;
  @Field('text', { description: 'The month whose invoice has it.' }) billing_month!: string;
  @Field('id', { ...NULLABLE, description: 'The reversal that gave `billed` back.' }) reversal_id!:
    string | null;
  @Field('amount') absorbed!: string;
  @Field(ABSORB_REASONS, NULLABLE) reason!: AbsorbReason | null;
  @Field('integer', { ...NULLABLE, description: 'Its posting in the advertiser’s ledger.' })
  posting_number!: number | null;
  @Field('text', { description: 'The same, in words.' }) explanation!: string;
}

export function showCharge(explained: ExplainedCharge): ChargeResponse {
  const { charge, currency, pricingModel, revision, reversal } = explained;
  const { event, outcome } = charge;
  const show = (amount: Money): string => formatMoney(amount, currency);
  return {
    id: event.id,
    advertiser_id: charge.advertiserId,
    campaign_id: event.campaignId,
    kind: event.kind,
    occurred_at: event.occurredAt.toISOString(),
    served_at: event.servedAt?.toISOString() ?? null,
    recorded_at: charge.recordedAt.toISOString(),
    day: outcome.day,
    quantity: event.quantity,
    item: event.item,
    placement: event.placement,
    value: optional(event.value, show),
    currency,
    revision: revision.number,
    pricing_model: pricingModel,
    rate: show(revision.terms.rate),
    price: show(event.price ?? revision.terms.rate),
    cost: show(outcome.billed + outcome.absorbed),
    billed: show(outcome.billed),
    promo: show(charge.promo),
    billing_month: charge.billingMonth,
    reversal_id: reversal?.id ?? null,
    absorbed: show(outcome.absorbed),
    reason: outcome.reason,
    posting_number: charge.postingNumber,
    explanation: explain(explained) + (reversal ? ` It was then reversed: ${reversal.reason}` : ''),
  };
}

const BECAUSE: Readonly<Record<AbsorbReason, string>> = {
  archived: 'the campaign was archived',
  suspended: 'the campaign or its advertiser was suspended',
  paused: 'the campaign was paused',
  not_started: 'the campaign had not started',
  ended: 'the campaign had ended',
  budget_total_exceeded: 'the total budget was used up',
  budget_daily_exceeded: 'that day’s budget was used up',
  out_of_funds: 'the advertiser’s funds did not cover it',
  above_rate: 'the price was above the campaign’s rate',
};

function explain({
  charge: { event, outcome },
  currency,
  pricingModel,
  revision,
}: ExplainedCharge): string {
  const paidKind = PAID_KIND[pricingModel];
  if (event.kind !== paidKind)
    return `The campaign pays for ${paidKind}s, so this ${event.kind} cost nothing.`;
  const show = (amount: Money): string => `${formatMoney(amount, currency)} ${currency}`;
  const counted = `${event.quantity} ${event.kind}${event.quantity === 1 ? '' : 's'}`;
  const price = `${show(event.price ?? revision.terms.rate)} ${pricingModel === 'cpm' ? 'a thousand' : 'each'}`;
  const cost = `${counted} at ${price} cost ${show(outcome.billed + outcome.absorbed)}.`;
  return outcome.reason === null
    ? `${cost} All of it was billed.`
    : `${cost} ${show(outcome.billed)} was billed and ${show(outcome.absorbed)} absorbed, because ${BECAUSE[outcome.reason]}.`;
}
