import { FIRST_FEW, type Counted } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { BankLine } from '../domain/bank-line';
import { BankStore } from './bank.store';

export class CountUnmatchedLines extends Query<Counted<BankLine>> {}

@QueryHandler(CountUnmatchedLines)
export class CountUnmatchedLinesHandler implements IQueryHandler<CountUnmatchedLines> {
  constructor(private readonly store: BankStore) {}

  async execute(): Promise<Counted<BankLine>> {
    const filter = { status: 'unmatched', doubt: null, statementId: null, search: null } as const;
    const { items } = await this.store.list(filter, FIRST_FEW);
    return { count: await this.store.countUnmatched(), items };
  }
}
