import { IdGenerator, Outbox, required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { issueCreditNote, type CreditableInvoice, type Crediting } from '../domain/credit-note';
import { issuing, reissuing } from '../domain/event-builders';
import type { Invoice } from '../domain/invoice';
import { invoiceDetailsOf } from '../domain/invoice-details';
import { issueInvoice, type InvoiceContent } from '../domain/issue-invoice';
import { assertDetailsComplete } from '../domain/missing-details';
import { cancellingCredit, issueReplacement, type ReissueDraft } from '../domain/reissue';
import { CorrectionLock } from './correction-lock';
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
    private readonly corrections: CorrectionLock,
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
      await this.add(invoice);
      await this.finish(account);
      invoices.push(invoice);
    }
    return invoices;
  }

  async credit(account: Account, what: Crediting, context: PostingContext): Promise<Invoice> {
    const [note] = await this.creditAll(account, [what], context);
    return required(note, 'a credit note');
  }

  /** Each is for another invoice. What is due is worked out once, because that reads all invoices. */
  async creditAll(
    account: Account,
    creditings: readonly Crediting[],
    context: PostingContext,
  ): Promise<Invoice[]> {
    if (creditings.length === 0) return [];
    const notes = await this.addNotes(account, creditings, context);
    await this.writeBacks.forNotes(account, notes, context);
    await this.finish(account);
    return notes;
  }

  /** The account is saved once, so that the moment between the two documents raises no alert. */
  async reissue(
    account: Account,
    creditable: CreditableInvoice,
    { reference, reason, purchaseOrder }: ReissueDraft,
    context: PostingContext,
  ): Promise<Invoice> {
    const old = creditable.invoice;
    const details = await this.details.require(account, old.month);
    const cause = { reference, reason, reversalId: null, replacementId: this.ids.next() };
    const credit = cancellingCredit(creditable, await this.invoices.notesOf(old.id));
    const cancelling = { creditable, credit, cause };
    const note = required(
      (await this.addNotes(account, [cancelling], context))[0],
      'a credit note',
    );
    const replacement = issueReplacement(
      { old, note, purchaseOrder },
      { account, details, settlement: await this.settlements.of(account.id) },
      await this.numbers.next('invoice', account.today(context.now)),
      context,
    );
    await this.add(replacement);
    await this.outbox.record(reissuing(note, replacement));
    await this.finish(account);
    return replacement;
  }

  private async addNotes(
    account: Account,
    creditings: readonly Crediting[],
    context: PostingContext,
  ): Promise<Invoice[]> {
    await this.corrections.takeOrRefuse(account.id);
    const today = account.today(context.now);
    const numbers = await this.numbers.nextMany('credit_note', today, creditings.length);
    const notes = creditings.map((what, place) =>
      issueCreditNote(
        { id: this.ids.next(), ...what },
        account,
        required(numbers[place], 'a number'),
        context,
      ),
    );
    await this.add(...notes);
    return notes;
  }

  private async add(...documents: Invoice[]): Promise<void> {
    await this.invoices.add(...documents);
    await this.outbox.record(documents.map(issuing));
  }

  private async finish(account: Account): Promise<void> {
    await this.ledger.append(account);
    await this.settlements.update(account.id);
  }
}
