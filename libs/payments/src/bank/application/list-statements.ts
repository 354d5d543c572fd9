import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ImportedStatement } from '../domain/imported-statement';
import { BankStore } from './bank.store';

export class ListStatements extends Query<Page<ImportedStatement>> {
  constructor(readonly input: { readonly page: PageRequest<Id> }) {
    super();
  }
}

@QueryHandler(ListStatements)
export class ListStatementsHandler implements IQueryHandler<ListStatements> {
  constructor(private readonly store: BankStore) {}

  execute({ input }: ListStatements): Promise<Page<ImportedStatement>> {
    return this.store.listStatements(input.page);
  }
}
