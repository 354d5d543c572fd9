import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { UserViews, type UserView } from './user-views';
import { UserStore } from './user.store';

export class ListUsers extends Query<Page<UserView>> {
  constructor(readonly input: PageRequest<Id>) {
    super();
  }
}

@QueryHandler(ListUsers)
export class ListUsersHandler implements IQueryHandler<ListUsers> {
  constructor(
    private readonly users: UserStore,
    private readonly views: UserViews,
  ) {}

  async execute({ input }: ListUsers): Promise<Page<UserView>> {
    const page = await this.users.list(input);
    return { ...page, items: await this.views.ofAll(page.items) };
  }
}
