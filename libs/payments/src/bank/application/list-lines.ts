import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { BankLine } from '../domain/bank-line';
import { BankStore, type LineFilter } from './bank.store';

export class ListLines extends Query<Page<BankLine>> {
  constructor(readonly input: { readonly filter: LineFilter; readonly page: PageRequest<Id> }) {
    super();
  }
}

@QueryHandler(ListLines)
export class ListLinesHandler implements IQueryHandler<ListLines> {
  constructor(private readonly store: BankStore) {}

  execute({ input }: ListLines): Promise<Page<BankLine>> {
    return this.store.list(input.filter, input.page);
  }
}
