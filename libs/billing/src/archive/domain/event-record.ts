import { formatMoney, optional, toDecimal, type Id } from '@adtill/kernel';
import type { Charge } from '../../charging/domain/charge';

/** All that is stored of an event, as a row of an archive file. */
export type EventRecord = Readonly<ReturnType<typeof toEventRecord>>;

export const EVENT_COLUMNS = [
  'id',
  'advertiser_id',
  'campaign_id',
  'kind',
  'occurred_at',
  'time_given',
  'served_at',
  'recorded_at',
  'day',
  'billing_month',
  'revision',
  'quantity',
  'item',
  'placement',
  'currency',
  'price',
  'value',
  'billed',
  'promo',
  'absorbed',
  'reason',
  'posting_number',
  'reversal_id',
] as const;

/** No text of an event may be empty, so an empty cell always means that there was no value. */
export function toEventRecord(
  { advertiserId, event, outcome, ...charge }: Charge,
  currency: string,
  reversalId: Id | null,
): Record<(typeof EVENT_COLUMNS)[number], string> {
  return {
    id: event.id,
    advertiser_id: advertiserId,
    campaign_id: event.campaignId,
    kind: event.kind,
    occurred_at: event.occurredAt.toISOString(),
    time_given: String(event.timeGiven),
    served_at: event.servedAt?.toISOString() ?? '',
    recorded_at: charge.recordedAt.toISOString(),
    day: outcome.day,
    billing_month: charge.billingMonth,
    revision: String(outcome.revision),
    quantity: String(event.quantity),
    item: event.item ?? '',
    placement: event.placement ?? '',
    currency,
    price: optional(event.price, toDecimal) ?? '',
    value: optional(event.value, toDecimal) ?? '',
    billed: formatMoney(outcome.billed, currency),
    promo: formatMoney(charge.promo, currency),
    absorbed: formatMoney(outcome.absorbed, currency),
    reason: outcome.reason ?? '',
    posting_number: String(charge.postingNumber ?? ''),
    reversal_id: reversalId ?? '',
  };
}

export function areSameRecords(
  one: readonly EventRecord[],
  other: readonly EventRecord[],
): boolean {
  return (
    one.length === other.length &&
    one.every((record, place) =>
      EVENT_COLUMNS.every((column) => record[column] === other[place]?.[column]),
    )
  );
}
