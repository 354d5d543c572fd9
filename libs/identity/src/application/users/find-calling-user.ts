import type { Caller } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { userIdOf, type User } from '../../domain/user';
import { UserStore } from './user.store';

/** Null for a key. */
export class FindCallingUser extends Query<User | null> {
  constructor(readonly input: { readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(FindCallingUser)
export class FindCallingUserHandler implements IQueryHandler<FindCallingUser> {
  constructor(private readonly users: UserStore) {}

  async execute({ input }: FindCallingUser): Promise<User | null> {
    const id = userIdOf(input.caller);
    return id === null ? null : this.users.get(id);
  }
}
