import type { Batches, Period } from '@adtill/kernel';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { taxTotalsOf, type TaxTotal } from '../domain/tax-totals';
import { ReportSales } from './report-sales';

export class ReportTax extends Query<Batches<TaxTotal>> {
  constructor(readonly input: { readonly period: Period }) {
    super();
  }
}

@QueryHandler(ReportTax)
export class ReportTaxHandler implements IQueryHandler<ReportTax> {
  constructor(private readonly queries: QueryBus) {}

  async execute({ input }: ReportTax): Promise<Batches<TaxTotal>> {
    return taxTotalsOf(await this.queries.execute(new ReportSales(input)));
  }
}
