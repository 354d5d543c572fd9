import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { ReversalStore, type ReversalProgress } from './reversal.store';

export class ListUnfinishedReversals extends Query<Page<ReversalProgress>> {
  constructor(readonly input: { readonly advertiserId: Id; readonly page: PageRequest<Id> }) {
    super();
  }
}

@QueryHandler(ListUnfinishedReversals)
export class ListUnfinishedReversalsHandler implements IQueryHandler<ListUnfinishedReversals> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly reversals: ReversalStore,
  ) {}

  async execute({ input }: ListUnfinishedReversals): Promise<Page<ReversalProgress>> {
    const { id } = await this.accounts.get(input.advertiserId);
    return this.reversals.listUnfinished(id, input.page);
  }
}
