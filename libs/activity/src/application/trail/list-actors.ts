import type { Actor, Page, PageRequest, Role } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sourcesOpenTo, type NamedActor } from '../../domain/entry';
import { TrailStore, type ActorFilter } from './trail.store';

/** The users and keys whose entries the role may read, also those that have been removed. */
export class ListActors extends Query<Page<NamedActor>> {
  constructor(
    readonly input: {
      readonly role: Role;
      readonly filter: ActorFilter;
      readonly page: PageRequest<Actor>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListActors)
export class ListActorsHandler implements IQueryHandler<ListActors> {
  constructor(private readonly trail: TrailStore) {}

  execute({ input }: ListActors): Promise<Page<NamedActor>> {
    return this.trail.listActors(sourcesOpenTo(input.role), input.filter, input.page);
  }
}
