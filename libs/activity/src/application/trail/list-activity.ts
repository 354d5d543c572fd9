import type { Id, Page, PageRequest, Role } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { explain, idsIn, sourcesOpenTo, type ExplainedEntry } from '../../domain/entry';
import { TrailStore, type TrailFilter } from './trail.store';

export class ListActivity extends Query<Page<ExplainedEntry>> {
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

  async execute({ input }: ListActivity): Promise<Page<ExplainedEntry>> {
    const page = await this.trail.list(sourcesOpenTo(input.role), input.filter, input.page);
    const known = await this.trail.findRecords([...new Set(page.items.flatMap(idsIn))]);
    return { ...page, items: page.items.map((entry) => explain(entry, known)) };
  }
}
