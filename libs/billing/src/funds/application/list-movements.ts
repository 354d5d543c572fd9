import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { MovementViews, type MovementView } from './movement-views';
import { MovementStore, type MovementFilter } from './movement.store';

export class ListMovements extends Query<Page<MovementView>> {
  constructor(
    readonly input: {
      readonly advertiserId: Id;
      readonly filter: MovementFilter;
      readonly page: PageRequest<Id>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListMovements)
export class ListMovementsHandler implements IQueryHandler<ListMovements> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly movements: MovementStore,
    private readonly views: MovementViews,
  ) {}

  async execute({ input }: ListMovements): Promise<Page<MovementView>> {
    const account = await this.accounts.get(input.advertiserId);
    const { items, next } = await this.movements.list(account.id, input.filter, input.page);
    return { items: await this.views.ofAll(account, items), next };
  }
}
