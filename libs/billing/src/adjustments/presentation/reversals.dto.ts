import { optional, parseId, toValues } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { PREVIEW_TOKEN_GIVEN, PREVIEW_TOKEN_SENT } from '../../ledger/presentation/preview-token';
import type { ReversalProgress } from '../application/reversal.store';
import type { Reversal, ReversalDraft } from '../domain/reversal';
import type { Period } from '../domain/selection';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';

const NULLABLE = { nullable: true };
const BOUND = { description: 'A date, or a time with an offset. It is included in the period.' };

export class ReverseEventsRequest {
  @Field('text', { description: 'Counts once within the advertiser, so a repeat is safe.' })
  reference!: string;
  @Field('text') reason!: string;
  @Field('text', {
    optional: true,
    list: { min: 1, max: 10_000 },
    description: 'Either these, or a campaign and period.',
  })
  event_ids?: unknown[];
  @Field('id', { optional: true }) campaign_id?: string;
  @Field('text', { ...BOUND, optional: true }) from?: string;
  @Field('text', { ...BOUND, optional: true }) to?: string;
  @Field('boolean', {
    optional: true,
    description: 'Answers 200 with what would happen, and keeps nothing.',
  })
  dry_run?: boolean;
  @Field('token', PREVIEW_TOKEN_SENT) preview_token?: string;

  toDraft(): ReversalDraft {
    const { reference, reason, from = null, to = null } = this;
    return {
      reference,
      reason,
      eventIds: this.event_ids ?? null,
      campaignId: optional(this.campaign_id, parseId),
      from,
      to,
    };
  }
}

/** What was asked for. */
class ReversalRequestResponse {
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
  @Field('text') reference!: string;
  @Field('text') reason!: string;
  @Field('id', NULLABLE) campaign_id!: string | null;
  @Field('text', { ...BOUND, ...NULLABLE }) from!: string | null;
  @Field('text', { ...BOUND, ...NULLABLE }) to!: string | null;
}

export class ReversalResponse extends ReversalRequestResponse {
  @Field('integer', { description: 'Not counting events that were reversed before.' })
  event_count!: number;
  @Field('text') currency!: string;
  @Field('amount', { description: 'What those events were billed.' }) amount!: string;
  @Field('amount', { description: 'The part of it that came back as promotional credit.' })
  promo!: string;
  @Field('amount', {
    description:
      'What came back, before tax. It differs from `amount` by the invoice’s rounding, or where earlier credit notes left less.',
  })
  returned!: string;
  @Field('id', { list: true }) credit_note_ids!: readonly string[];
  @Field('instant') created_at!: string;
  @Field('text', PREVIEW_TOKEN_GIVEN) preview_token?: string;
}

export class UnfinishedReversalResponse extends ReversalRequestResponse {
  @Field('integer', { description: 'The events that it has taken so far.' }) event_count!: number;
  @Field('instant') started_at!: string;
}

export function showReversal(reversal: Reversal, currency: string): ReversalResponse {
  const { eventCount, amount, promo, returned, creditNoteIds, createdAt } = reversal;
  const effect = { eventCount, currency, amount, promo, returned, creditNoteIds, createdAt };
  return toValues({ ...requestOf(reversal), ...effect }, currency);
}

export function showProgress({
  reversal,
  eventCount,
}: ReversalProgress): UnfinishedReversalResponse {
  return toValues({ ...requestOf(reversal), eventCount, startedAt: reversal.startedAt });
}

type Requested = Pick<Reversal, 'id' | 'advertiserId' | 'reference' | 'reason'> & {
  [Key in keyof Period]: Period[Key] | null;
};

function requestOf(reversal: Reversal | UnfinishedReversal): Requested {
  const { id, advertiserId, reference, reason, selection } = reversal;
  const period = 'campaignId' in selection ? selection : { campaignId: null, from: null, to: null };
  return { id, advertiserId, reference, reason, ...period };
}
