import { Clock, optional, Outbox, parseField, type Day } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BooksLockStore } from '../../ledger/application/books-lock.store';
import { assertNothingToInvoiceBefore, parseBooksStart } from '../domain/books-start';
import { sellerChange } from '../domain/event-builders';
import { parseSeller, type Seller, type SellerDraft } from '../domain/seller';
import { InvoiceStore } from './invoice.store';
import { Reminders } from './reminders';
import { SellerStore } from './seller.store';
import { UsageStore } from './usage.store';

export class PutSeller extends Command<Seller> {
  constructor(readonly input: SellerDraft) {
    super();
  }
}

@CommandHandler(PutSeller)
export class PutSellerHandler implements ICommandHandler<PutSeller> {
  constructor(
    private readonly sellers: SellerStore,
    private readonly invoices: InvoiceStore,
    private readonly usage: UsageStore,
    private readonly books: BooksLockStore,
    private readonly reminders: Reminders,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: PutSeller): Promise<Seller> {
    // First, because the accounts' locks come before the seller's.
    const booksStartOn = await this.putBooksStart(input);
    const before = await this.sellers.lock();
    const hasInvoiced = (await this.invoices.lastNumbers('invoice', null)).counter !== null;
    const numberedFrom = before && hasInvoiced ? before.firstInvoiceNumber : null;
    const seller = { ...parseSeller(input, numberedFrom), booksStartOn };
    // The time until now belongs to the old reminder days, so new ones send nothing about the past.
    await this.reminders.announceDue();
    await this.sellers.save(seller);
    await this.outbox.record(sellerChange(before, seller));
    return seller;
  }

  private async putBooksStart({ booksStartOn: given }: SellerDraft): Promise<Day | null> {
    await this.books.readForChange();
    const present = (await this.sellers.find())?.booksStartOn ?? null;
    if (given === undefined || given === present) return present;
    const start = optional(given, (text) =>
      parseField('books_start_on', text, (day) => parseBooksStart(day, this.clock.now())),
    );
    await this.books.saveStart(start);
    // Every account is locked by now, so no event can slip in behind this check.
    if (start !== null) assertNothingToInvoiceBefore(start, await this.usage.firstUninvoicedDay());
    return start;
  }
}
