import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isVoidOf } from '../../ledger/domain/movement';
import { MovementStore } from './movement.store';

export class FindVoidedPayments extends Query<Id[]> {
  constructor(readonly input: { readonly advertiserId: Id; readonly paymentIds: readonly Id[] }) {
    super();
  }
}

@QueryHandler(FindVoidedPayments)
export class FindVoidedPaymentsHandler implements IQueryHandler<FindVoidedPayments> {
  constructor(private readonly movements: MovementStore) {}

  async execute({ input: { advertiserId, paymentIds } }: FindVoidedPayments): Promise<Id[]> {
    const voided: Id[] = [];
    for (const id of paymentIds) {
      const payment = await this.movements.find(advertiserId, 'payment', id);
      if (!payment) continue;
      const voids = await this.movements.findByReferences(advertiserId, 'void', [
        payment.reference,
      ]);
      if (voids.some((voiding) => isVoidOf(voiding, payment))) voided.push(id);
    }
    return voided;
  }
}
