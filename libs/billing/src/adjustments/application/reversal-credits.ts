import { addMonths, groupBy, required, type Id, type Month } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { MovementRecorder } from '../../funds/application/movement-recorder';
import { returnedPromo } from '../../funds/domain/movement-drafts';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { Invoicer } from '../../invoicing/application/invoicer';
import { UsageStore } from '../../invoicing/application/usage.store';
import { postCreditWithoutNote, reversalCredit } from '../domain/reversal-credit';
import type { ReversedUsage } from '../domain/reversed-usage';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { returnUninvoiced, sumReversed, type Reversal } from '../domain/reversal';

type Cause = Pick<Reversal, 'id' | 'reference' | 'reason'>;

/** Gives back what reversed events were billed, each in the form in which it was paid. */
@Injectable()
export class ReversalCredits {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly usage: UsageStore,
    private readonly invoicer: Invoicer,
    private readonly recorder: MovementRecorder,
    private readonly ledger: Ledger,
  ) {}

  /** Gives the ids of the credit notes that it issued. */
  async giveBack(
    account: Account,
    cause: Cause,
    reversed: readonly ReversedUsage[],
    context: PostingContext,
  ): Promise<Id[]> {
    const noteIds: (Id | null)[] = [];
    for (const [month, ofMonth] of groupBy(reversed, ({ billingMonth }) => billingMonth)) {
      if (account.isClosed(month))
        noteIds.push(await this.creditMonth(account, month, cause, ofMonth, context));
      else for (const usage of ofMonth) returnUninvoiced(account, usage, cause.reference, context);
    }
    await this.ledger.append(account);
    const { promo } = sumReversed(reversed);
    if (promo > 0n)
      await this.recorder.enter(
        account,
        returnedPromo(cause.id, promo, cause.reason, account.today(context.now)),
        context,
      );
    return noteIds.filter((id) => id !== null);
  }

  private async creditMonth(
    account: Account,
    month: Month,
    { id, reference, reason }: Cause,
    reversed: readonly ReversedUsage[],
    context: PostingContext,
  ): Promise<Id | null> {
    const invoice = required(
      await this.invoices.findForMonth(account.id, month),
      'the invoice of a closed month',
    );
    const creditable = { invoice, notes: await this.invoices.notesOf(invoice.id) };
    const left = await this.usage.usageOf(account.id, {
      after: addMonths(month, -1),
      through: month,
    });
    const credit = reversalCredit(creditable, left, reversed);
    if (credit.lines.length === 0) {
      postCreditWithoutNote(account, credit, reference, context);
      return null;
    }
    const note = await this.invoicer.credit(
      account,
      { creditable, credit, cause: { reason, reference, reversalId: id } },
      context,
    );
    return note.id;
  }
}
