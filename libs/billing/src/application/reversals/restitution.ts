import { addMonths, groupBy, required, sum, type Id, type Month } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { Account } from '../../domain/accounts/account';
import type { Clerk } from '../../domain/accounts/posting';
import { returnedPromo } from '../../domain/funds/movement-drafts';
import { postCreditWithoutNote, reversalCredit } from '../../domain/invoicing/credit-note';
import {
  returnUninvoiced,
  type Reversal,
  type ReversedUsage,
} from '../../domain/reversals/reversal';
import { Ledger } from '../accounts/ledger';
import { Bookkeeper } from '../funds/bookkeeper';
import { InvoiceStore } from '../invoicing/invoice.store';
import { Invoicer } from '../invoicing/invoicer';
import { UsageStore } from '../invoicing/usage.store';

type Cause = Pick<Reversal, 'id' | 'reference' | 'reason'>;

/** Gives back what reversed events were billed, each in the form in which it was paid. */
@Injectable()
export class Restitution {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly usage: UsageStore,
    private readonly invoicer: Invoicer,
    private readonly bookkeeper: Bookkeeper,
    private readonly ledger: Ledger,
  ) {}

  /** Gives the ids of the credit notes that it issued. */
  async giveBack(
    account: Account,
    cause: Cause,
    reversed: readonly ReversedUsage[],
    clerk: Clerk,
  ): Promise<Id[]> {
    const noteIds: (Id | null)[] = [];
    for (const [month, ofMonth] of groupBy(reversed, ({ billingMonth }) => billingMonth)) {
      if (account.isClosed(month))
        noteIds.push(await this.creditMonth(account, month, cause, ofMonth, clerk));
      else for (const usage of ofMonth) returnUninvoiced(account, usage, cause.reference, clerk);
    }
    await this.ledger.append(account);
    const promo = sum(reversed, (usage) => usage.promo);
    if (promo > 0n)
      await this.bookkeeper.enter(
        account,
        returnedPromo(cause.id, promo, cause.reason, account.today(clerk.now)),
        clerk,
      );
    return noteIds.filter((id) => id !== null);
  }

  private async creditMonth(
    account: Account,
    month: Month,
    { id, reference, reason }: Cause,
    reversed: readonly ReversedUsage[],
    clerk: Clerk,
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
      postCreditWithoutNote(account, credit, reference, clerk);
      return null;
    }
    const note = await this.invoicer.credit(
      account,
      { creditable, credit, cause: { reason, reference, reversalId: id } },
      clerk,
    );
    return note.id;
  }
}
