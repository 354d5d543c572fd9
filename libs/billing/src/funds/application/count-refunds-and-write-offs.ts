import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { RefundAndWriteOffCounts } from '../../payments.port';
import { MovementStore } from './movement.store';

export class CountRefundsAndWriteOffs extends Query<RefundAndWriteOffCounts[]> {
  constructor(readonly input: { readonly advertiserIds: readonly Id[] }) {
    super();
  }
}

@QueryHandler(CountRefundsAndWriteOffs)
export class CountRefundsAndWriteOffsHandler implements IQueryHandler<CountRefundsAndWriteOffs> {
  constructor(private readonly movements: MovementStore) {}

  execute({ input }: CountRefundsAndWriteOffs): Promise<RefundAndWriteOffCounts[]> {
    return this.movements.countRefundsAndWriteOffs(input.advertiserIds);
  }
}
