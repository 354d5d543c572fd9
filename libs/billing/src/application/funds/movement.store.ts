import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Movement, MovementKind } from '../../domain/funds/movement';

export abstract class MovementStore {
  abstract add(movement: Movement): Promise<void>;
  abstract find(advertiserId: Id, kind: MovementKind, id: Id): Promise<Movement | null>;
  abstract findByReferences(
    advertiserId: Id,
    kind: MovementKind,
    references: readonly string[],
  ): Promise<Movement[]>;
  abstract list(
    advertiserId: Id,
    kind: MovementKind,
    page: PageRequest<Id>,
  ): Promise<Page<Movement>>;
}
