import type { Id, Page, PageRequest, Role } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sourcesOpenTo, type Entry } from '../../domain/entry';
import { TrailStore, type TrailFilter } from './trail.store';

export class ListActivity extends Query<Page<Entry>> {
  constructor(
    readonly input: {
      readonly role: Role;
      readonly filter: TrailFilter;
      readonly page: PageRequest<Id>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListActivity)
export class ListActivityHandler implements IQueryHandler<ListActivity> {
  constructor(private readonly trail: TrailStore) {}

  execute({ input }: ListActivity): Promise<Page<Entry>> {
    return this.trail.list(sourcesOpenTo(input.role), input.filter, input.page);
  }
}
