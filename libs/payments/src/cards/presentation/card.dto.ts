import { formatMoney, optional, type DecimalInput, type Money } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { STOP_REASONS, type StopReason } from '../../payments.events';
import type { CardView } from '../application/get-card';
import type { AutoTopUpView } from '../application/top-ups/get-auto-top-up';
import { WAITING_REASONS, type TopUpDraft, type WaitingReason } from '../domain/auto-top-up';

class SavedCardResponse {
  @Field('text', { description: 'Such as "Visa 4242".' }) label!: string;
  @Field('text', { description: 'The last month in which it is valid, as YYYY-MM.' })
  expires!: string;
  @Field('instant') saved_at!: string;
}

export class CardResponse {
  @Field('boolean', { description: 'Whether this advertiser can pay by card.' }) accepted!: boolean;
  @Field('boolean') test_mode!: boolean;
  @Field('text') currency!: string;
  @Field('amount', { description: 'The least that a card can be charged.' }) minimum!: string;
  @Field(SavedCardResponse, { nullable: true }) saved!: SavedCardResponse | null;
}

export function showCard({ mode, currency, minimum, saved }: CardView): CardResponse {
  return {
    accepted: mode !== null,
    test_mode: mode === 'test',
    currency,
    minimum: formatMoney(minimum, currency),
    saved: saved && {
      label: saved.label,
      expires: saved.expires,
      saved_at: saved.savedAt.toISOString(),
    },
  };
}

export class AutoTopUpRequest {
  @Field('decimal', { description: 'Charge the card when the available funds are less than this.' })
  below!: DecimalInput;
  @Field('decimal', { description: 'What each top-up charges.' }) amount!: DecimalInput;
  @Field('decimal', { description: 'The most that top-ups charge in one calendar month.' })
  monthly_limit!: DecimalInput;

  toDraft(): TopUpDraft {
    return { below: this.below, amount: this.amount, monthlyLimit: this.monthly_limit };
  }
}

export class AutoTopUpResponse {
  @Field(['on', 'off', 'stopped']) status!: 'on' | 'off' | 'stopped';
  @Field('amount', { nullable: true }) below!: string | null;
  @Field('amount', { nullable: true }) amount!: string | null;
  @Field('amount', { nullable: true }) monthly_limit!: string | null;
  @Field('amount') charged_this_month!: string;
  @Field('text') currency!: string;
  @Field(WAITING_REASONS, {
    nullable: true,
    description: 'Why the card is not charged although funds are below the line.',
  })
  waiting!: WaitingReason | null;
  @Field(STOP_REASONS, { nullable: true }) stop_reason!: StopReason | null;
  @Field('text', { nullable: true }) stop_message!: string | null;
  @Field('text', { nullable: true, description: 'The actor, as in the audit trail.' })
  consented_by!: string | null;
  @Field('text', { nullable: true }) consented_by_name!: string | null;
  @Field('instant', { nullable: true }) consented_at!: string | null;
}

export function showAutoTopUp({
  topUp,
  currency,
  chargedThisMonth,
  waiting,
}: AutoTopUpView): AutoTopUpResponse {
  const show = (amount: Money): string => formatMoney(amount, currency);
  return {
    status: topUp === null ? 'off' : topUp.stopReason === null ? 'on' : 'stopped',
    below: optional(topUp?.below, show),
    amount: optional(topUp?.amount, show),
    monthly_limit: optional(topUp?.monthlyLimit, show),
    charged_this_month: show(chargedThisMonth),
    currency,
    waiting,
    stop_reason: topUp?.stopReason ?? null,
    stop_message: topUp?.stopMessage ?? null,
    consented_by: topUp?.consentedBy ?? null,
    consented_by_name: topUp?.consentedByName ?? null,
    consented_at: topUp?.consentedAt.toISOString() ?? null,
  };
}
