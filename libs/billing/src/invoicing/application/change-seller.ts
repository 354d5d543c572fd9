import {
  assertVersion,
  Clock,
  optional,
  Outbox,
  parseField,
  type Day,
  type ExpectedVersions,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BooksLockStore } from '../../ledger/application/books-lock.store';
import { assertNothingToInvoiceBefore, parseBooksStart } from '../domain/books-start';
import { sellerChange } from '../domain/event-builders';
import {
  parseSeller,
  revisedSeller,
  withChanges,
  type Seller,
  type SellerChanges,
} from '../domain/seller';
import { InvoiceStore } from './invoice.store';
import { Reminders } from './reminders';
import { SellerStore } from './seller.store';
import { UsageStore } from './usage.store';

interface ChangeSellerInput {
  readonly changes: SellerChanges;
  readonly expected: ExpectedVersions;
}

/** PATCH, and also PUT, which is a change to every field. */
export class ChangeSeller extends Command<Seller> {
  constructor(readonly input: ChangeSellerInput) {
    super();
  }
}

@CommandHandler(ChangeSeller)
export class ChangeSellerHandler implements ICommandHandler<ChangeSeller> {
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
  async execute({ input: { changes, expected } }: ChangeSeller): Promise<Seller> {
    // This lock lets in one change at a time, even while there is no seller to lock.
    await this.books.readForChange();
    const present = await this.sellers.find();
    assertVersion('seller', present?.version ?? 0, expected);
    // First, because the accounts' locks come before the seller's.
    const booksStartOn = await this.putBooksStart(changes, present?.booksStartOn ?? null);
    const before = await this.sellers.lock();
    const hasInvoiced = (await this.invoices.lastNumbers('invoice', null)).counter !== null;
    const numberedFrom = before && hasInvoiced ? before.firstInvoiceNumber : null;
    const details = parseSeller(withChanges(before, changes), numberedFrom);
    const seller = revisedSeller(before, { ...details, booksStartOn });
    // Reminders that are due by the old days go out first, so that the new days send nothing about
    // the past.
    await this.reminders.announceDue();
    await this.sellers.save(seller);
    await this.outbox.record(sellerChange(before, seller));
    return seller;
  }

  private async putBooksStart(
    { booksStartOn: given }: SellerChanges,
    present: Day | null,
  ): Promise<Day | null> {
    if (given === undefined || given === present) return present;
    const start = optional(given, (text) =>
      parseField('books_start_on', text, (day) => parseBooksStart(day, this.clock.now())),
    );
    await this.books.saveStart(start);
    // Every account is locked by now, so no event can slip in behind this check.
    if (start !== null)
      assertNothingToInvoiceBefore(start, await this.usage.firstUninvoicedDay(start));
    return start;
  }
}
