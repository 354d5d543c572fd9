import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { PaymentFilter, RecordedPayment } from '../../payments.port';
import { MovementStore } from './movement.store';

export class ListRecordedPayments extends Query<RecordedPayment[]> {
  constructor(readonly input: PaymentFilter) {
    super();
  }
}

@QueryHandler(ListRecordedPayments)
export class ListRecordedPaymentsHandler implements IQueryHandler<ListRecordedPayments> {
  constructor(private readonly movements: MovementStore) {}

  execute({ input }: ListRecordedPayments): Promise<RecordedPayment[]> {
    return this.movements.listPayments(input);
  }
}
