import { addMonths, groupBy, required, sum, type Month } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { MovementRecorder } from '../../funds/application/movement-recorder';
import { returnedPromo } from '../../funds/domain/movement-drafts';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { Invoicer } from '../../invoicing/application/invoicer';
import { UsageStore } from '../../invoicing/application/usage.store';
import type { Crediting } from '../../invoicing/domain/credit-note';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { returnUninvoiced, sumReversed, type Reversal } from '../domain/reversal';
import { postCreditWithoutNote, reversalCredit } from '../domain/reversal-credit';
import type { ReversedUsage } from '../domain/reversed-usage';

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

  async giveBack(
    account: Account,
    cause: Cause,
    reversed: readonly ReversedUsage[],
    context: PostingContext,
  ): Promise<Pick<Reversal, 'returned' | 'creditNoteIds'>> {
    const paidInCash = reversed.filter(({ cash }) => cash > 0n);
    const invoiced = paidInCash.filter(({ billingMonth }) => account.isClosed(billingMonth));
    const uninvoiced = paidInCash.filter(({ billingMonth }) => !account.isClosed(billingMonth));
    const creditings: Crediting[] = [];
    for (const [month, ofMonth] of groupBy(invoiced, ({ billingMonth }) => billingMonth)) {
      const crediting = await this.creditingOf(account, month, cause, ofMonth);
      if (crediting.credit.lines.length > 0) creditings.push(crediting);
      else postCreditWithoutNote(account, crediting.credit, cause.reference, context);
    }
    const notes = await this.invoicer.creditAll(account, creditings, context);
    for (const usage of uninvoiced) returnUninvoiced(account, usage, cause.reference, context);
    await this.ledger.append(account);
    const { promo } = sumReversed(reversed);
    if (promo > 0n)
      await this.recorder.enter(
        account,
        returnedPromo(cause.id, promo, cause.reason, account.today(context.now)),
        context,
      );
    return {
      returned:
        promo + sum(uninvoiced, ({ cash }) => cash) + sum(notes, ({ subtotal }) => subtotal),
      creditNoteIds: notes.map(({ id }) => id),
    };
  }

  private async creditingOf(
    account: Account,
    month: Month,
    { id, reference, reason }: Cause,
    reversed: readonly ReversedUsage[],
  ): Promise<Crediting> {
    const invoice = required(
      await this.invoices.findForMonth(account.id, month),
      'the invoice of a closed month',
    );
    const creditable = { invoice, notes: await this.invoices.notesOf(invoice.id) };
    const left = await this.usage.usageOf(
      account.id,
      { after: addMonths(month, -1), through: month },
      reversed.map(({ campaignId }) => campaignId),
    );
    const credit = reversalCredit(creditable, left, reversed);
    return { creditable, credit, cause: { reason, reference, reversalId: id } };
  }
}
