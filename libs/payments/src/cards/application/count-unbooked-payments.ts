import { FIRST_FEW, type Counted } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CardPayment } from '../domain/card-payment';
import { CardPaymentStore } from './card-payment.store';

/** Card money that Stripe has moved, and that is not in the books. */
export class CountUnbookedPayments extends Query<Counted<CardPayment>> {}

@QueryHandler(CountUnbookedPayments)
export class CountUnbookedPaymentsHandler implements IQueryHandler<CountUnbookedPayments> {
  constructor(private readonly payments: CardPaymentStore) {}

  async execute(): Promise<Counted<CardPayment>> {
    const filter = { advertiserId: null, status: null, hasProblem: true };
    const { items } = await this.payments.list(filter, FIRST_FEW);
    return { count: await this.payments.countWithProblem(), items };
  }
}
