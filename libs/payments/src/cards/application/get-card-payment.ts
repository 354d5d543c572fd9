import { maySee, NotFoundError, type Caller, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CardPayment } from '../domain/card-payment';
import { CardPaymentStore } from './card-payment.store';

export class GetCardPayment extends Query<CardPayment> {
  constructor(readonly input: { readonly caller: Caller; readonly id: Id }) {
    super();
  }
}

@QueryHandler(GetCardPayment)
export class GetCardPaymentHandler implements IQueryHandler<GetCardPayment> {
  constructor(private readonly payments: CardPaymentStore) {}

  async execute({ input }: GetCardPayment): Promise<CardPayment> {
    const payment = await this.payments.find(input.id);
    if (!payment || !maySee(input.caller, payment.advertiserId))
      throw new NotFoundError('card payment');
    return payment;
  }
}
