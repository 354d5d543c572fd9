import { formatMoney, mapBatches, type Batches } from '@adtill/kernel';
import { Field, reportColumnsOf, ReportResponse, type Report } from '@adtill/platform';
import type { Receivable } from '../application/report-receivables';

class ReceivableResponse {
  @Field('date', { description: '`to`, or else the advertiser’s today.' }) as_of!: string;
  @Field('id') advertiser_id!: string;
  @Field('text') advertiser_name!: string;
  @Field('text') currency!: string;
  @Field('amount') not_due!: string;
  @Field('amount', { description: 'From 1 to 30 days past its due date.' }) overdue_1_30!: string;
  @Field('amount') overdue_31_60!: string;
  @Field('amount') overdue_61_90!: string;
  @Field('amount') overdue_over_90!: string;
  @Field('amount') total!: string;
}

export class ReceivablesResponse extends ReportResponse {
  @Field(ReceivableResponse, { list: true }) data!: ReceivableResponse[];
}

export function showReceivables(lines: Batches<Receivable>): Report<ReceivableResponse> {
  return { columns: reportColumnsOf(ReceivableResponse), rows: mapBatches(lines, showLine) };
}

function showLine({ debtor, asOf, ageing }: Receivable): ReceivableResponse {
  const { currency } = debtor;
  return {
    as_of: asOf,
    advertiser_id: debtor.advertiserId,
    advertiser_name: debtor.name,
    currency,
    not_due: formatMoney(ageing.notDue, currency),
    overdue_1_30: formatMoney(ageing.upTo30, currency),
    overdue_31_60: formatMoney(ageing.upTo60, currency),
    overdue_61_90: formatMoney(ageing.upTo90, currency),
    overdue_over_90: formatMoney(ageing.over90, currency),
    total: formatMoney(ageing.total, currency),
  };
}
