import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ItemStore } from './item.store';

export class ListImageOrigins extends Query<string[]> {
  constructor(readonly input: { readonly limit: number }) {
    super();
  }
}

@QueryHandler(ListImageOrigins)
export class ListImageOriginsHandler implements IQueryHandler<ListImageOrigins> {
  constructor(private readonly items: ItemStore) {}

  execute({ input }: ListImageOrigins): Promise<string[]> {
    return this.items.listImageOrigins(input.limit);
  }
}
