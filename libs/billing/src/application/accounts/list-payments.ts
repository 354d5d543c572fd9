import type { Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Payment } from '../../domain/accounts/payment';
import { AccountStore } from './account.store';
import { PaymentStore } from './payment.store';

export class ListPayments extends Query<{ page: Page<Payment>; currency: string }> {
  constructor(readonly input: { readonly advertiserId: Id; readonly page: PageRequest<Id> }) {
    super();
  }
}

@QueryHandler(ListPayments)
export class ListPaymentsHandler implements IQueryHandler<ListPayments> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly payments: PaymentStore,
  ) {}

  async execute({ input }: ListPayments): Promise<{ page: Page<Payment>; currency: string }> {
    const { id, currency } = await this.accounts.get(input.advertiserId);
    return { page: await this.payments.list(id, input.page), currency };
  }
}
