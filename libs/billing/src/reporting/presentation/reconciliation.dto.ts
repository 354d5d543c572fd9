import { mapBatches, toValues, type Batches } from '@adtill/kernel';
import { Field, reportColumnsOf, ReportResponse, type Report } from '@adtill/platform';
import type { Reconciliation } from '../application/books.store';

class ReconciliationRowResponse {
  @Field('text') currency!: string;
  @Field('amount', { description: 'The sum of the sales report’s `net`.' }) net_sales!: string;
  @Field('amount', { description: 'Earned before `from`, and on no invoice by then.' })
  uninvoiced_at_start!: string;
  @Field('amount', { description: 'Earned by the end of `to`, and on no invoice by then.' })
  uninvoiced_at_end!: string;
  @Field('amount', { description: 'The sum of the sales report’s `rounding`.' }) rounding!: string;
  @Field('amount', { description: 'The trial balance’s revenue, less discounts and rounding.' })
  income!: string;
}

export class ReconciliationResponse extends ReportResponse {
  @Field(ReconciliationRowResponse, { list: true }) data!: ReconciliationRowResponse[];
}

export function showReconciliation(
  rows: Batches<Reconciliation>,
): Report<ReconciliationRowResponse> {
  return {
    columns: reportColumnsOf(ReconciliationRowResponse),
    rows: mapBatches(rows, (row) => toValues(row, row.currency)),
  };
}
