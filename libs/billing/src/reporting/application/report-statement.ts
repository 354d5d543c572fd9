import type { Batches } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { BooksStore, type StatementLine, type StatementQuestion } from './books.store';

export class ReportStatement extends Query<Batches<StatementLine>> {
  constructor(readonly input: StatementQuestion) {
    super();
  }
}

@QueryHandler(ReportStatement)
export class ReportStatementHandler implements IQueryHandler<ReportStatement> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly books: BooksStore,
  ) {}

  async execute({ input }: ReportStatement): Promise<Batches<StatementLine>> {
    await this.accounts.get(input.advertiserId);
    return this.books.statement(input);
  }
}
