import { maySee, type Caller, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CardPayment } from '../domain/card-payment';
import { CardPaymentStore, type CardPaymentFilter } from './card-payment.store';

export class ListCardPayments extends Query<Page<CardPayment>> {
  constructor(
    readonly input: {
      readonly caller: Caller;
      readonly filter: CardPaymentFilter;
      readonly page: PageRequest<Id>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListCardPayments)
export class ListCardPaymentsHandler implements IQueryHandler<ListCardPayments> {
  constructor(private readonly payments: CardPaymentStore) {}

  async execute({ input: { caller, filter, page } }: ListCardPayments): Promise<Page<CardPayment>> {
    const advertiserId = filter.advertiserId ?? caller.advertiserId;
    if (advertiserId !== null && !maySee(caller, advertiserId)) return { items: [], next: null };
    return this.payments.list({ ...filter, advertiserId }, page);
  }
}
