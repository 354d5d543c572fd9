import type { Difference } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { BookChecks } from './book-checks';

export class VerifyBooks extends Query<Difference[]> {}

@QueryHandler(VerifyBooks)
export class VerifyBooksHandler implements IQueryHandler<VerifyBooks> {
  constructor(private readonly checks: BookChecks) {}

  @Transactional({ snapshot: true })
  execute(): Promise<Difference[]> {
    // One snapshot, so the books can be checked while events arrive.
    return this.checks.findDifferences();
  }
}
