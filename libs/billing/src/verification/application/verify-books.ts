import { Transactor, type Difference } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { BookChecks } from './book-checks';

export class VerifyBooks extends Query<Difference[]> {}

@QueryHandler(VerifyBooks)
export class VerifyBooksHandler implements IQueryHandler<VerifyBooks> {
  constructor(
    private readonly checks: BookChecks,
    private readonly transactor: Transactor,
  ) {}

  execute(): Promise<Difference[]> {
    // One snapshot, so the books can be checked while events arrive.
    return this.transactor.run(() => this.checks.findDifferences(), { snapshot: true });
  }
}
