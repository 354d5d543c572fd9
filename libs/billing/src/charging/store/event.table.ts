import { fromDecimal, monthOf, optional, type Day, type Id, type Month } from '@adtill/kernel';
import { sql, Table, unpacked, type Sql, type Written } from '@adtill/platform';
import type { EventKind } from '../domain/ad-event';
import type { Charge, ExistingCharge } from '../domain/charge';
import type { AbsorbReason } from '../domain/outcome';

/** An event as `readableEvents` gives it. */
export interface EventRow {
  occurred_at: Date;
  bucket_start: Date;
  recorded_at: Date;
  served_at: Date | null;
  posting_number: string | null;
  day: Day;
  revision: number;
  quantity: number;
  advertiser_id: Id;
  campaign_id: Id;
  time_given: boolean;
  id: string;
  kind: EventKind;
  price: string | null;
  billed: string;
  absorbed: string;
  reason: AbsorbReason | null;
  item: string | null;
  placement: string | null;
  value: string | null;
  /** These two are null for the usual event, and so take no room. */
  promo: string | null;
  late_month: Month | null;
}

export interface StoredEventRow extends Omit<
  EventRow,
  'id' | 'kind' | 'recorded_at' | 'quantity' | 'absorbed'
> {
  /** `insertAll` and `unnest` pack it. */
  packed_id: string;
  kind_code: number;
  /** These three are null where they are 0, 1 and 0. */
  ms_into_bucket: number | null;
  quantity: number | null;
  absorbed: string | null;
}

const KIND_CODES: Readonly<Record<EventKind, number>> = { impression: 1, click: 2, conversion: 3 };

/**
 * Every byte here is paid for each event. Columns of fixed width come first, widest first, so that
 * none is lost to padding. Queries read `readableEvents`.
 */
export const events = new Table<StoredEventRow>('billing', 'events', {
  columns: {
    occurred_at: { type: 'timestamptz' },
    bucket_start: { type: 'timestamptz' },
    served_at: { type: 'timestamptz', nullable: true },
    posting_number: { type: 'bigint', nullable: true },
    day: { type: 'date' },
    revision: { type: 'integer' },
    ms_into_bucket: { type: 'integer', nullable: true },
    quantity: { type: 'integer', nullable: true },
    kind_code: { type: 'smallint' },
    advertiser_id: { type: 'uuid', primary: true },
    campaign_id: { type: 'uuid' },
    time_given: { type: 'boolean' },
    packed_id: { type: 'bytea', primary: true },
    price: { type: 'numeric', nullable: true },
    billed: { type: 'numeric' },
    absorbed: { type: 'numeric', nullable: true },
    reason: { type: 'text', nullable: true },
    item: { type: 'text', nullable: true },
    placement: { type: 'text', nullable: true },
    value: { type: 'numeric', nullable: true },
    promo: { type: 'numeric', nullable: true },
    late_month: { type: 'text', collation: 'C', nullable: true },
  },
  indices: [
    { name: 'events_of_campaign', columns: ['campaign_id', 'day', 'bucket_start'] },
    // They are few among the others, so a page of them could take days of events to fill.
    {
      name: 'conversions_of_campaign',
      columns: ['campaign_id', 'day', 'bucket_start'],
      where: `kind_code = ${KIND_CODES.conversion}`,
    },
  ],
  distributedBy: 'advertiser_id',
});

/** For a table like `events`. */
export function readable(table: Sql): Sql {
  return sql`(
    SELECT advertiser_id, packed_id, ${unpacked(sql`packed_id`)} COLLATE "C" AS id, campaign_id, day, occurred_at,
      bucket_start, bucket_start + coalesce(ms_into_bucket, 0) * interval '1 ms' AS recorded_at,
      served_at, time_given, posting_number, revision, coalesce(quantity, 1) AS quantity, price, billed, promo,
      coalesce(absorbed, 0) AS absorbed, reason, item, placement, value, late_month, kind_code,
      CASE kind_code WHEN 1 THEN 'impression' WHEN 2 THEN 'click' WHEN 3 THEN 'conversion' END AS kind
    FROM ${table})`;
}

/**
 * A subquery that gives `EventRow`s. Find and join them by `packed_id`, since `id` has no index. For
 * the same reason, order them by `bucket_start` before `recorded_at`.
 */
export const readableEvents = readable(sql`${events}`);

/** Unlike a condition on `kind`, this can use an index. */
export function isOfKind(kind: EventKind): Sql {
  return sql`kind_code = ${KIND_CODES[kind]}`;
}

/** For a query on the events. */
export const BILLING_MONTH = sql`coalesce(late_month, to_char(day, 'YYYY-MM'))`;

export function toEventRow({
  promo,
  billingMonth,
  advertiserId,
  event,
  outcome,
  recordedAt,
  bucketStart,
  postingNumber,
}: Charge): Written<StoredEventRow> {
  return {
    occurred_at: event.occurredAt,
    bucket_start: bucketStart,
    served_at: event.servedAt,
    posting_number: postingNumber,
    day: outcome.day,
    revision: outcome.revision,
    ms_into_bucket: recordedAt.getTime() - bucketStart.getTime() || null,
    quantity: event.quantity === 1 ? null : event.quantity,
    advertiser_id: advertiserId,
    campaign_id: event.campaignId,
    time_given: event.timeGiven,
    packed_id: event.id,
    kind_code: KIND_CODES[event.kind],
    price: event.price,
    billed: outcome.billed,
    absorbed: outcome.absorbed === 0n ? null : outcome.absorbed,
    reason: outcome.reason,
    item: event.item,
    placement: event.placement,
    value: event.value,
    promo: promo === 0n ? null : promo,
    late_month: outcome.day.startsWith(billingMonth) ? null : billingMonth,
  };
}

/** Parsing rows is most of the cost of a duplicate, so its look-up reads only these. */
export const EXISTING_CHARGE_COLUMNS = [
  'campaign_id',
  'kind',
  'occurred_at',
  'time_given',
  'served_at',
  'price',
  'quantity',
  'item',
  'placement',
  'value',
  'billed',
  'absorbed',
  'reason',
] as const;

export type ExistingChargeRow = Pick<EventRow, (typeof EXISTING_CHARGE_COLUMNS)[number]>;

export function toExistingCharge(
  key: Pick<EventRow, 'advertiser_id' | 'id'>,
  row: ExistingChargeRow,
): ExistingCharge {
  return {
    advertiserId: key.advertiser_id,
    event: {
      id: key.id,
      campaignId: row.campaign_id,
      kind: row.kind,
      occurredAt: row.occurred_at,
      timeGiven: row.time_given,
      servedAt: row.served_at,
      price: optional(row.price, fromDecimal),
      quantity: row.quantity,
      item: row.item,
      placement: row.placement,
      value: optional(row.value, fromDecimal),
    },
    outcome: {
      billed: fromDecimal(row.billed),
      absorbed: fromDecimal(row.absorbed),
      reason: row.reason,
    },
  };
}

export function toCharge(row: EventRow): Charge {
  const { advertiserId, event, outcome } = toExistingCharge(row, row);
  return {
    advertiserId,
    event,
    outcome: { ...outcome, day: row.day, revision: row.revision },
    promo: fromDecimal(row.promo ?? '0'),
    billingMonth: row.late_month ?? monthOf(row.day),
    recordedAt: row.recorded_at,
    bucketStart: row.bucket_start,
    postingNumber: optional(row.posting_number, Number),
  };
}
