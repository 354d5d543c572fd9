import { Clock, formatMoney, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import type { StandingInvoice } from '../../invoicing/domain/invoice';
import type { InvoiceDue } from '../../payments.port';

export class GetInvoicesDue extends Query<InvoiceDue[]> {
  constructor(readonly input: { readonly invoiceIds: readonly Id[] }) {
    super();
  }
}

@QueryHandler(GetInvoicesDue)
export class GetInvoicesDueHandler implements IQueryHandler<GetInvoicesDue> {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetInvoicesDue): Promise<InvoiceDue[]> {
    return (await this.invoices.findInvoices(input.invoiceIds, this.clock.now())).map(toInvoiceDue);
  }
}

export function toInvoiceDue({
  invoice,
  amountDue,
  status,
  replacedBy,
}: StandingInvoice): InvoiceDue {
  const { id, advertiserId, number, currency, dueOn, isOpening } = invoice;
  return {
    invoiceId: id,
    advertiserId,
    number,
    currency,
    total: formatMoney(invoice.total, currency),
    amountDue: formatMoney(amountDue, currency),
    dueOn,
    status,
    replacedBy,
    isOpening,
  };
}
