import { parseFields, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { amountParsers, parseReason, type AmountDraft } from '../../ledger/domain/reference';
import { assertSameDiscount, discountCredit } from '../domain/credit-note';
import { assertNotReplaced, type Invoice } from '../domain/invoice';
import { InvoiceStore } from './invoice.store';
import { Invoicer } from './invoicer';
import { LockedInvoices } from './locked-invoices';

interface CreditInvoiceInput {
  readonly invoiceId: Id;
  readonly draft: AmountDraft & { readonly reason: string };
}

interface IssuedNote {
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
    private readonly locked: LockedInvoices,
    private readonly invoices: InvoiceStore,
    private readonly invoicer: Invoicer,
  ) {}

  async execute({ input }: CreditInvoice): Promise<IssuedNote> {
    return this.credit(await this.locked.withAdvertiser(input));
  }

  @Transactional({ idempotent: true })
  private async credit(input: CreditInvoiceInput & { advertiserId: Id }): Promise<IssuedNote> {
    const { standing, account, context } = await this.locked.lock(input);
    const { invoice } = standing;
    const { amount, reference, reason } = parseFields({
      ...amountParsers(input.draft, invoice.currency),
      reason: () => parseReason(input.draft.reason),
    });
    const first = await this.invoices.findNoteByReference(account.id, reference);
    if (first) {
      assertSameDiscount(first, { invoiceId: invoice.id, amount, reason });
      return { note: first, isRepeat: true };
    }
    assertNotReplaced(standing);
    const creditable = await this.invoices.toCreditable(invoice);
    const what = {
      creditable,
      credit: discountCredit(creditable, amount, reason),
      cause: { reason, reference, reversalId: null },
    };
    return { note: await this.invoicer.credit(account, what, context), isRepeat: false };
  }
}
