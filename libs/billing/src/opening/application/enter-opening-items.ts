import { IdGenerator, required, type Money } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { bookEach } from '../../funds/application/book-each';
import { MovementRecorder } from '../../funds/application/movement-recorder';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { SellerStore } from '../../invoicing/application/seller.store';
import type { Invoice } from '../../invoicing/domain/invoice';
import { requireSeller } from '../../invoicing/domain/seller';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { OpeningEntry, OpeningOptions, OpeningResult } from '../../opening.port';
import {
  assertNumberFree,
  parseOpening,
  reasonToPassOver,
  type InvoiceHeading,
  type OpeningItem,
} from '../domain/opening-item';
import { fundsMovement, invoiceMovement, openingInvoice } from '../domain/opening-records';
import { OpeningItemStore } from './opening-item.store';

/** Enters prepaid balances and unpaid invoices from earlier books, with no revenue and no tax. */
export class EnterOpeningItems extends Command<OpeningResult[]> {
  constructor(readonly input: OpeningOptions & { readonly items: readonly OpeningEntry[] }) {
    super();
  }
}

@CommandHandler(EnterOpeningItems)
export class EnterOpeningItemsHandler implements ICommandHandler<EnterOpeningItems> {
  constructor(
    private readonly ledger: Ledger,
    private readonly items: OpeningItemStore,
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly invoices: InvoiceStore,
    private readonly recorder: MovementRecorder,
    private readonly ids: IdGenerator,
  ) {}

  execute({ input: { items, ...options } }: EnterOpeningItems): Promise<OpeningResult[]> {
    return bookEach(items, (item) => this.enter({ ...item, ...options }));
  }

  @Transactional({ idempotent: true })
  private async enter(entry: OpeningEntry & OpeningOptions): Promise<OpeningResult> {
    const { account, context } = await this.ledger.lock(entry.advertiserId);
    const facts = parseOpening(entry, account.currency, context.now);
    const { amount, invoice } = facts;
    const earlier = await this.items.findVersions(account.id, invoice?.number ?? null);
    const status = reasonToPassOver(facts, earlier, entry.restoreVoided);
    if (status) return { status };

    const movement = invoice
      ? invoiceMovement(
          await this.addInvoice(account, { ...invoice, amount }, earlier.at(-1), context.now),
        )
      : fundsMovement(account, amount, earlier.length + 1, context.now);
    await this.recorder.post(account, movement, context);
    return { status: 'created' };
  }

  private async addInvoice(
    account: Account,
    facts: InvoiceHeading & { amount: Money },
    voided: OpeningItem | undefined,
    now: Date,
  ): Promise<Invoice> {
    // The seller's lock keeps a close from giving out this number meanwhile.
    const seller = requireSeller(await this.sellers.lock());
    assertNumberFree(await this.invoices.findByNumber(facts.number));
    const buyer = await this.accounts.getBuyer(account.id);
    const replaced =
      voided &&
      (await this.invoices.find('invoice', required(voided.invoice, 'an invoice').id, now));
    const invoice = openingInvoice(
      { ...facts, id: this.ids.next() },
      { account, buyer, seller },
      replaced?.invoice ?? null,
    );
    await this.invoices.add(invoice);
    return invoice;
  }
}
