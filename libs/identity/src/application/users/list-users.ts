import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { User } from '../../domain/user';
import { UserStore } from './user.store';

export class ListUsers extends Query<Page<User>> {
  constructor(readonly input: PageRequest<Id>) {
    super();
  }
}

@QueryHandler(ListUsers)
export class ListUsersHandler implements IQueryHandler<ListUsers> {
  constructor(private readonly users: UserStore) {}

  execute({ input }: ListUsers): Promise<Page<User>> {
    return this.users.list(input);
  }
}
