import type { Batches, Period } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { BooksStore, type AccountTotals } from './books.store';

export class ReportTrialBalance extends Query<Batches<AccountTotals>> {
  constructor(readonly input: { readonly period: Period }) {
    super();
  }
}

@QueryHandler(ReportTrialBalance)
export class ReportTrialBalanceHandler implements IQueryHandler<ReportTrialBalance> {
  constructor(private readonly books: BooksStore) {}

  execute({ input }: ReportTrialBalance): Promise<Batches<AccountTotals>> {
    return Promise.resolve(this.books.trialBalance(input.period));
  }
}
