import type { Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ExchangeRate } from '../domain/exchange-rate';
import { ExchangeRateStore, type ExchangeRateFilter } from './exchange-rate.store';
import { SellerStore } from './seller.store';

/** The rates into the seller's present currency. */
export class ListExchangeRates extends Query<Page<ExchangeRate>> {
  constructor(
    readonly input: {
      readonly filter: Omit<ExchangeRateFilter, 'sellerCurrency'>;
      readonly page: PageRequest<string>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListExchangeRates)
export class ListExchangeRatesHandler implements IQueryHandler<ListExchangeRates> {
  constructor(
    private readonly sellers: SellerStore,
    private readonly rates: ExchangeRateStore,
  ) {}

  async execute({ input }: ListExchangeRates): Promise<Page<ExchangeRate>> {
    const seller = await this.sellers.find();
    if (!seller) return { items: [], next: null };
    return this.rates.list({ ...input.filter, sellerCurrency: seller.currency }, input.page);
  }
}
