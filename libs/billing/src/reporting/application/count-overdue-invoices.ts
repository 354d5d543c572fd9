import { Clock, FIRST_FEW, type Caller, type Counted } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import type { StandingInvoice } from '../../invoicing/domain/invoice';

/** Oldest first. */
export class CountOverdueInvoices extends Query<Counted<StandingInvoice>> {
  constructor(readonly input: { readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(CountOverdueInvoices)
export class CountOverdueInvoicesHandler implements IQueryHandler<CountOverdueInvoices> {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: CountOverdueInvoices): Promise<Counted<StandingInvoice>> {
    const { advertiserId } = input.caller;
    const now = this.clock.now();
    const { items } = await this.invoices.list(
      {
        kind: 'invoice',
        status: 'overdue',
        advertiserId,
        month: null,
        number: null,
        search: null,
        invoiceId: null,
        reference: null,
      },
      { ...FIRST_FEW, order: 'asc' },
      now,
    );
    return { count: await this.invoices.countOverdue(advertiserId, now), items };
  }
}
