import { DELIVERY_REASONS, formatMoney, type DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { EVENT_KINDS, type EventKind } from '../domain/ad-event';
import type { EventResult } from '../domain/charge';

export const ABSORB_REASONS = [...DELIVERY_REASONS, 'above_rate'] as const;

const OPTIONAL = { optional: true, nullable: true };

/** For the OpenAPI document; `parseEvents` reads the events. */
class SentEvent {
  @Field('text', {
    description: 'Up to 128 characters; counts once within the advertiser, for ever.',
  })
  id!: string;
  @Field('id') campaign_id!: string;
  @Field(EVENT_KINDS) kind!: EventKind;
  @Field('instant', { ...OPTIONAL, description: 'Default: now. At most 10 minutes ahead.' })
  occurred_at?: string;
  @Field('instant', {
    ...OPTIONAL,
    description: 'When the ad was served; its terms set the price.',
  })
  served_at?: string;
  @Field('decimal', {
    ...OPTIONAL,
    description: 'A clearing price, in the unit of the rate. Default: the rate.',
  })
  price?: DecimalInput;
  @Field('integer', { ...OPTIONAL, description: 'From 1 (the default) to 1,000,000,000.' })
  quantity?: number;
  @Field('text', { ...OPTIONAL, description: 'What was advertised.' }) item?: string;
  @Field('text', { ...OPTIONAL, description: 'Where it was shown.' }) placement?: string;
  @Field('decimal', { ...OPTIONAL, description: 'What a conversion sold for; never billed.' })
  value?: DecimalInput;
}

const MAX_EVENTS = 1_000;

export class ChargeEventsRequest {
  @Field(SentEvent, { list: { min: 1, max: MAX_EVENTS } }) events!: unknown[];
}

/** Spares a valid body the validation pipe, which would add a tenth to a request of one event. */
export function isValidEventsRequest(body: unknown): body is ChargeEventsRequest {
  const { events, ...others } = Object(body) as { events?: unknown };
  const count = Array.isArray(events) ? events.length : 0;
  return count >= 1 && count <= MAX_EVENTS && Object.keys(others).length === 0;
}

export class EventResultResponse {
  @Field('text', { nullable: true }) id!: string | null;
  @Field(['recorded', 'duplicate', 'rejected']) status!: EventResult['status'];
  @Field('amount', { nullable: true, description: 'Null if the event was rejected.' }) billed!:
    string | null;
  @Field('amount', { nullable: true }) absorbed!: string | null;
  @Field(
    [...ABSORB_REASONS, 'invalid', 'unknown_campaign', 'id_conflict', 'before_start', 'too_old'],
    {
      nullable: true,
    },
  )
  reason!: EventResult['reason'];
  @Field('text', { optional: true, description: 'What is wrong with a rejected event.' })
  detail?: string;
}

export class ChargeEventsResponse {
  @Field(EventResultResponse, { list: true }) results!: EventResultResponse[];
}

export function showResult(result: EventResult): EventResultResponse {
  const { id, status, reason } = result;
  if (status === 'rejected')
    return { id, status, billed: null, absorbed: null, reason, detail: result.detail };
  const { billed, absorbed, currency } = result;
  return {
    id,
    status,
    billed: formatMoney(billed, currency),
    absorbed: formatMoney(absorbed, currency),
    reason,
  };
}
