import { toValues, type Id } from '@adtill/kernel';
import { DOWNLOAD_FORMATS, Field, ReportResponse } from '@adtill/platform';
import type { OpenItems } from '../../invoicing/domain/open-items';

const FORMATS = [...DOWNLOAD_FORMATS, 'pdf'] as const;

export class OpenItemsQuery {
  @Field(FORMATS, { optional: true }) format?: (typeof FORMATS)[number];
}

export class OpenItemResponse {
  @Field('text') number!: string;
  @Field('text') month!: string;
  @Field('date') issued_on!: string;
  @Field('date') due_on!: string;
  @Field('integer', { description: 'Zero up to and including `due_on`.' }) days_overdue!: number;
  @Field('text') currency!: string;
  @Field('amount') total!: string;
  @Field('amount', { description: 'After payments, credit notes and write-offs.' })
  amount_due!: string;
  @Field('id', { description: 'Of the invoice.' }) id!: string;
}

export class OpenItemsResponse extends ReportResponse {
  @Field('id') advertiser_id!: string;
  @Field('date', { description: 'The advertiser’s today.' }) as_of!: string;
  @Field('text') currency!: string;
  @Field('amount') total_due!: string;
  @Field('amount', { description: 'The part of `total_due` that is overdue.' })
  total_overdue!: string;
  @Field(OpenItemResponse, { list: true, description: 'Unpaid invoices, oldest first.' })
  data!: OpenItemResponse[];
}

export function showOpenItems(
  advertiserId: Id,
  { items, ...totals }: OpenItems,
): Omit<OpenItemsResponse, 'max_lag_ms'> {
  const { currency } = totals;
  const data = items.map((item) => ({ ...item, currency }));
  return toValues({ advertiserId, ...totals, data }, currency);
}
