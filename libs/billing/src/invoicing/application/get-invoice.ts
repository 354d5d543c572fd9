import { Clock, maySee, NotFoundError, type Caller, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { InvoiceKind, StandingInvoice } from '../domain/invoice';
import { InvoiceStore } from './invoice.store';

export class GetInvoice extends Query<StandingInvoice> {
  constructor(
    readonly input: { readonly kind: InvoiceKind; readonly id: Id; readonly caller: Caller },
  ) {
    super();
  }
}

@QueryHandler(GetInvoice)
export class GetInvoiceHandler implements IQueryHandler<GetInvoice> {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetInvoice): Promise<StandingInvoice> {
    const found = await this.invoices.find(input.kind, input.id, this.clock.now());
    if (!found || !maySee(input.caller, found.invoice.advertiserId))
      throw new NotFoundError(input.kind.replace('_', ' '));
    return found;
  }
}
