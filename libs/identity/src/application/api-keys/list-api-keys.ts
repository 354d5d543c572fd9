import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ApiKey } from '../../domain/api-key';
import { ApiKeyStore } from './api-key.store';

export class ListApiKeys extends Query<Page<ApiKey>> {
  constructor(readonly input: PageRequest<Id>) {
    super();
  }
}

@QueryHandler(ListApiKeys)
export class ListApiKeysHandler implements IQueryHandler<ListApiKeys> {
  constructor(private readonly keys: ApiKeyStore) {}

  execute({ input }: ListApiKeys): Promise<Page<ApiKey>> {
    return this.keys.list(input);
  }
}
