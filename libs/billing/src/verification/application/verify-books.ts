import type { Month } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Verification } from '../../billing.port';
import { BookChecks } from './book-checks';

export class VerifyBooks extends Query<Verification> {
  constructor(readonly input: { readonly since: Month | null }) {
    super();
  }
}

@QueryHandler(VerifyBooks)
export class VerifyBooksHandler implements IQueryHandler<VerifyBooks> {
  constructor(private readonly checks: BookChecks) {}

  @Transactional({ snapshot: true })
  execute({ input: { since } }: VerifyBooks): Promise<Verification> {
    // One snapshot, so the books can be checked while events arrive.
    return this.checks.run(since && `${since}-01`);
  }
}
