import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { LegalName, TextSearch } from '../../search.port';
import { SearchStore } from './search.store';

export class FindLegalNames extends Query<LegalName[]> {
  constructor(readonly input: TextSearch) {
    super();
  }
}

@QueryHandler(FindLegalNames)
export class FindLegalNamesHandler implements IQueryHandler<FindLegalNames> {
  constructor(private readonly store: SearchStore) {}

  execute({ input }: FindLegalNames): Promise<LegalName[]> {
    return this.store.legalNames(input);
  }
}
