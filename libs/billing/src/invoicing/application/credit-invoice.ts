import { Clock, NotFoundError, parseFields, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import { amountParsers, parseReason, type AmountDraft } from '../../ledger/domain/reference';
import { assertSameDiscount, discountCredit } from '../domain/credit-note';
import type { Invoice } from '../domain/invoice';
import { InvoiceStore } from './invoice.store';
import { Invoicer } from './invoicer';

export interface CreditInvoiceInput {
  readonly invoiceId: Id;
  readonly draft: AmountDraft & { readonly reason: string };
}

export interface IssuedNote {
  readonly note: Invoice;
  readonly isRepeat: boolean;
}

/** Credits an amount, before tax, that has no events behind it. */
export class CreditInvoice extends Command<IssuedNote> {
  constructor(readonly input: CreditInvoiceInput) {
    super();
  }
}

@CommandHandler(CreditInvoice)
export class CreditInvoiceHandler implements ICommandHandler<CreditInvoice> {
  constructor(
    private readonly ledger: Ledger,
    private readonly invoices: InvoiceStore,
    private readonly invoicer: Invoicer,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: CreditInvoice): Promise<IssuedNote> {
    const found = await this.invoices.find('invoice', input.invoiceId, this.clock.now());
    if (!found) throw new NotFoundError('invoice');
    const { invoice } = found;
    return this.credit(invoice, input);
  }

  @Transactional({ idempotent: true })
  private async credit(invoice: Invoice, { draft }: CreditInvoiceInput): Promise<IssuedNote> {
    const { amount, reference, reason } = parseFields({
      ...amountParsers(draft, invoice.currency),
      reason: () => parseReason(draft.reason),
    });
    const { account, context } = await this.ledger.lock(invoice.advertiserId);
    const first = await this.invoices.findDiscount(account.id, reference);
    if (first) {
      assertSameDiscount(first, { invoiceId: invoice.id, amount, reason });
      return { note: first, isRepeat: true };
    }
    const creditable = { invoice, notes: await this.invoices.notesOf(invoice.id) };
    const what = {
      creditable,
      credit: discountCredit(creditable, amount, reason),
      cause: { reason, reference, reversalId: null },
    };
    return {
      note: await this.invoicer.credit(account, what, context),
      isRepeat: false,
    };
  }
}
