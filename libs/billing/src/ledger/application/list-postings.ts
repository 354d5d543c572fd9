import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Posting } from '../domain/posting';
import { AccountStore } from './account.store';
import { LedgerStore } from './ledger.store';

export class ListPostings extends Query<{ page: Page<Posting>; currency: string }> {
  constructor(readonly input: { readonly advertiserId: Id; readonly page: PageRequest<string> }) {
    super();
  }
}

@QueryHandler(ListPostings)
export class ListPostingsHandler implements IQueryHandler<ListPostings> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly ledger: LedgerStore,
  ) {}

  async execute({ input }: ListPostings): Promise<{ page: Page<Posting>; currency: string }> {
    const { id, currency } = await this.accounts.get(input.advertiserId);
    return { page: await this.ledger.list(id, input.page), currency };
  }
}
