import { IdGenerator, Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import {
  issueCreditNote,
  type Credit,
  type CreditableInvoice,
  type CreditCause,
} from '../domain/credit-note';
import { issuing } from '../domain/event-builders';
import type { Invoice } from '../domain/invoice';
import { invoiceDetailsOf } from '../domain/invoice-details';
import { issueInvoice, type InvoiceContent } from '../domain/issue-invoice';
import { assertDetailsComplete } from '../domain/missing-details';
import { InvoiceDetailsReader } from './invoice-details-reader';
import { InvoiceNumbers } from './invoice-numbers';
import { InvoiceStore } from './invoice.store';
import { Settlements } from './settlements';
import { WriteBacks } from './write-backs';

/** Numbers, posts and stores invoices and credit notes. The account must be locked. */
@Injectable()
export class Invoicer {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly details: InvoiceDetailsReader,
    private readonly numbers: InvoiceNumbers,
    private readonly ledger: Ledger,
    private readonly settlements: Settlements,
    private readonly writeBacks: WriteBacks,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  /** Refuses with `details_missing`, naming all that any of the invoices lacks. */
  async invoice(
    account: Account,
    contents: readonly InvoiceContent[],
    context: PostingContext,
  ): Promise<Invoice[]> {
    const months = contents.map(({ month }) => month);
    const facts = await this.details.factsOf(account, months);
    assertDetailsComplete(facts, months);
    const invoices: Invoice[] = [];
    for (const content of contents) {
      const details = invoiceDetailsOf(facts, content.month);
      const settlement = await this.settlements.of(account.id);
      const numbered = await this.numbers.next('invoice', account.today(context.now));
      const invoice = issueInvoice(content, { account, details, settlement }, numbered, context);
      await this.store(account, invoice);
      invoices.push(invoice);
    }
    return invoices;
  }

  async credit(
    account: Account,
    what: { creditable: CreditableInvoice; credit: Credit; cause: CreditCause },
    context: PostingContext,
  ): Promise<Invoice> {
    const note = issueCreditNote(
      { id: this.ids.next(), ...what },
      account,
      await this.numbers.next('credit_note', account.today(context.now)),
      context,
    );
    await this.writeBacks.forNote(account, note, context);
    await this.store(account, note);
    return note;
  }

  private async store(account: Account, invoice: Invoice): Promise<void> {
    await this.invoices.add(invoice);
    await this.outbox.record(issuing(invoice));
    await this.ledger.append(account);
    await this.settlements.update(account.id);
  }
}
