import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import type { Reversal } from '../domain/reversal';
import { ReversalStore } from './reversal.store';

export class ListReversals extends Query<{ page: Page<Reversal>; currency: string }> {
  constructor(
    readonly input: {
      readonly advertiserId: Id;
      readonly reference: string | null;
      readonly page: PageRequest<Id>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListReversals)
export class ListReversalsHandler implements IQueryHandler<ListReversals> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly reversals: ReversalStore,
  ) {}

  async execute({ input }: ListReversals): Promise<{ page: Page<Reversal>; currency: string }> {
    const { id, currency } = await this.accounts.get(input.advertiserId);
    return { page: await this.reversals.list(id, input.reference, input.page), currency };
  }
}
