import { addMonths, groupBy, required, type Id, type Month } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { MovementRecorder } from '../../funds/application/movement-recorder';
import { returnedPromo } from '../../funds/domain/movement-drafts';
import { CorrectionLock } from '../../invoicing/application/correction-lock';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { Invoicer } from '../../invoicing/application/invoicer';
import { UsageStore } from '../../invoicing/application/usage.store';
import type { Crediting } from '../../invoicing/domain/credit-note';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { needsNote, type Credits } from '../domain/booking';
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
    private readonly corrections: CorrectionLock,
  ) {}

  /** It only reads, and the daily totals must still have the events. */
  async workOut(
    account: Account,
    cause: Cause,
    reversed: readonly ReversedUsage[],
  ): Promise<Credits> {
    const paidInCash = reversed.filter(({ cash }) => cash > 0n);
    const invoiced = paidInCash.filter(({ billingMonth }) => account.isClosed(billingMonth));
    const uninvoiced = paidInCash.filter(({ billingMonth }) => !account.isClosed(billingMonth));
    const creditings: Crediting[] = [];
    for (const [month, ofMonth] of groupBy(invoiced, ({ billingMonth }) => billingMonth))
      creditings.push(await this.creditingOf(account, month, cause, ofMonth));
    return { reversed, creditings, uninvoiced };
  }

  /** The account must be locked. Gives the ids of the credit notes. */
  async giveBack(
    account: Account,
    cause: Cause,
    { reversed, creditings, uninvoiced }: Credits,
    context: PostingContext,
  ): Promise<Id[]> {
    // Even without a note, it changes how the invoice's next credit is rounded.
    if (creditings.length > 0) await this.corrections.takeOrRefuse(account.id);
    for (const { credit } of creditings.filter((each) => !needsNote(each)))
      postCreditWithoutNote(account, credit, cause.reference, context);
    const notes = await this.invoicer.creditAll(account, creditings.filter(needsNote), context);
    for (const usage of uninvoiced) returnUninvoiced(account, usage, cause.reference, context);
    await this.ledger.append(account);
    const { promo } = sumReversed(reversed);
    if (promo > 0n)
      await this.recorder.enter(
        account,
        returnedPromo(cause.id, promo, cause.reason, account.today(context.now)),
        context,
      );
    return notes.map(({ id }) => id);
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
    const creditable = await this.invoices.toCreditable(invoice);
    const billed = await this.usage.usageOf(
      account.id,
      { after: addMonths(month, -1), through: month },
      reversed.map(({ campaignId }) => campaignId),
    );
    const credit = reversalCredit(creditable, billed, reversed);
    return { creditable, credit, cause: { reason, reference, reversalId: id } };
  }
}
