import { IdGenerator, Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AccountStore } from '../../ledger/application/account.store';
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
import type { Invoice, InvoiceKind } from '../domain/invoice';
import { issueInvoice, type InvoiceContent, type Numbering } from '../domain/issue-invoice';
import { requireSeller } from '../domain/seller';
import { InvoiceStore } from './invoice.store';
import { SellerStore } from './seller.store';
import { Settlements } from './settlements';
import { WriteBacks } from './write-backs';

/** Numbers, posts and stores invoices and credit notes. The account must be locked. */
@Injectable()
export class Invoicer {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly sellers: SellerStore,
    private readonly accounts: AccountStore,
    private readonly ledger: Ledger,
    private readonly settlements: Settlements,
    private readonly writeBacks: WriteBacks,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
  ) {}

  async invoice(
    account: Account,
    content: InvoiceContent,
    context: PostingContext,
  ): Promise<Invoice> {
    const buyer = await this.accounts.getBuyer(account.id);
    const settlement = await this.settlements.of(account.id);
    const invoice = issueInvoice(
      content,
      { account, buyer, settlement },
      await this.numbering('invoice'),
      context,
    );
    await this.store(account, invoice);
    return invoice;
  }

  async credit(
    account: Account,
    what: { creditable: CreditableInvoice; credit: Credit; cause: CreditCause },
    context: PostingContext,
  ): Promise<Invoice> {
    const note = issueCreditNote(
      { id: this.ids.next(), ...what },
      account,
      await this.numbering('credit_note'),
      context,
    );
    await this.writeBacks.forNote(account, note, context);
    await this.store(account, note);
    return note;
  }

  /** The next number follows the last one stored, so a transaction that fails leaves no gap. */
  private async numbering(kind: InvoiceKind): Promise<Numbering> {
    const seller = requireSeller(await this.sellers.lock());
    return { seller, last: await this.invoices.lastCounter(kind) };
  }

  private async store(account: Account, invoice: Invoice): Promise<void> {
    await this.invoices.add(invoice);
    await this.outbox.record(issuing(invoice));
    await this.ledger.append(account);
    await this.settlements.update(account.id);
  }
}
