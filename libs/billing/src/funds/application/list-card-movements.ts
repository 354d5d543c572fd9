import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CardMovement } from '../../payments.port';
import { MovementStore } from './movement.store';

export class ListCardMovements extends Query<CardMovement[]> {
  constructor(readonly input: { readonly after: Id | null; readonly limit: number }) {
    super();
  }
}

@QueryHandler(ListCardMovements)
export class ListCardMovementsHandler implements IQueryHandler<ListCardMovements> {
  constructor(private readonly movements: MovementStore) {}

  execute({ input }: ListCardMovements): Promise<CardMovement[]> {
    return this.movements.listCardMovements(input.after, input.limit);
  }
}
