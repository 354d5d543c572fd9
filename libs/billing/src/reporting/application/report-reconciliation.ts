import type { Batches, Period } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { BooksStore, type Reconciliation } from './books.store';

export class ReportReconciliation extends Query<Batches<Reconciliation>> {
  constructor(readonly input: { readonly period: Period }) {
    super();
  }
}

@QueryHandler(ReportReconciliation)
export class ReportReconciliationHandler implements IQueryHandler<ReportReconciliation> {
  constructor(private readonly books: BooksStore) {}

  execute({ input }: ReportReconciliation): Promise<Batches<Reconciliation>> {
    return Promise.resolve(this.books.reconciliation(input.period));
  }
}
