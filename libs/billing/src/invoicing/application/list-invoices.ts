import { Clock, maySee, type Caller, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { StandingInvoice } from '../domain/invoice';
import { InvoiceStore, type InvoiceFilter } from './invoice.store';

export class ListInvoices extends Query<Page<StandingInvoice>> {
  constructor(
    readonly input: {
      readonly filter: InvoiceFilter;
      readonly page: PageRequest<Id>;
      readonly caller: Caller;
    },
  ) {
    super();
  }
}

@QueryHandler(ListInvoices)
export class ListInvoicesHandler implements IQueryHandler<ListInvoices> {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ListInvoices): Promise<Page<StandingInvoice>> {
    const { filter, page, caller } = input;
    if (filter.advertiserId && !maySee(caller, filter.advertiserId))
      return { items: [], next: null };
    return this.invoices.list(
      { ...filter, advertiserId: caller.advertiserId ?? filter.advertiserId },
      page,
      this.clock.now(),
    );
  }
}
