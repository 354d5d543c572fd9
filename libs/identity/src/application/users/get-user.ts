import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { UserViews, type UserView } from './user-views';
import { UserStore } from './user.store';

export class GetUser extends Query<UserView> {
  constructor(readonly input: { readonly id: Id }) {
    super();
  }
}

@QueryHandler(GetUser)
export class GetUserHandler implements IQueryHandler<GetUser> {
  constructor(
    private readonly users: UserStore,
    private readonly views: UserViews,
  ) {}

  async execute({ input }: GetUser): Promise<UserView> {
    return this.views.of(await this.users.get(input.id));
  }
}
