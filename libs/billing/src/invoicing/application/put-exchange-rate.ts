import { Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { exchangeRateChange } from '../domain/event-builders';
import {
  parseExchangeRate,
  type ExchangeRate,
  type ExchangeRateDraft,
} from '../domain/exchange-rate';
import { requireSeller } from '../domain/seller';
import { ExchangeRateStore } from './exchange-rate.store';
import { SellerStore } from './seller.store';

/** Sets or corrects a rate. Invoices that were issued keep theirs. */
export class PutExchangeRate extends Command<ExchangeRate> {
  constructor(readonly input: ExchangeRateDraft) {
    super();
  }
}

@CommandHandler(PutExchangeRate)
export class PutExchangeRateHandler implements ICommandHandler<PutExchangeRate> {
  constructor(
    private readonly sellers: SellerStore,
    private readonly rates: ExchangeRateStore,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: PutExchangeRate): Promise<ExchangeRate> {
    const seller = requireSeller(await this.sellers.lock());
    const rate = parseExchangeRate(input, seller.currency);
    const before = await this.rates.find(rate.month, rate.currency, seller.currency);
    await this.rates.save(rate);
    await this.outbox.record(exchangeRateChange(before, rate));
    return rate;
  }
}
