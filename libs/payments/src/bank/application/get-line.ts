import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { BankLine } from '../domain/bank-line';
import { BankStore } from './bank.store';

export class GetLine extends Query<BankLine> {
  constructor(readonly input: { readonly id: Id }) {
    super();
  }
}

@QueryHandler(GetLine)
export class GetLineHandler implements IQueryHandler<GetLine> {
  constructor(private readonly store: BankStore) {}

  execute({ input }: GetLine): Promise<BankLine> {
    return this.store.get(input.id);
  }
}
