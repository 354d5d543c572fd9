import { Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { sellerChange } from '../domain/event-builders';
import { parseSeller, type Seller, type SellerDraft } from '../domain/seller';
import { InvoiceStore } from './invoice.store';
import { Reminders } from './reminders';
import { SellerStore } from './seller.store';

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
    private readonly reminders: Reminders,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: PutSeller): Promise<Seller> {
    const before = await this.sellers.lock();
    const hasInvoiced = (await this.invoices.lastNumbers('invoice', null)).counter !== null;
    const seller = parseSeller(input, before && hasInvoiced ? before.firstInvoiceNumber : null);
    // The time until now belongs to the old reminder days, so new ones send nothing about the past.
    await this.reminders.announceDue();
    await this.sellers.save(seller);
    await this.outbox.record(sellerChange(before, seller));
    return seller;
  }
}
