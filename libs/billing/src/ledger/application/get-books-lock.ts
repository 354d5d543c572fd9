import type { Day } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { BooksLockStore } from './books-lock.store';

export class GetBooksLock extends Query<Day | null> {}

@QueryHandler(GetBooksLock)
export class GetBooksLockHandler implements IQueryHandler<GetBooksLock> {
  constructor(private readonly lock: BooksLockStore) {}

  execute(): Promise<Day | null> {
    return this.lock.read();
  }
}
