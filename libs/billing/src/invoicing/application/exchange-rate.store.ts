import type { Month, Page, PageRequest } from '@adtill/kernel';
import type { ExchangeRate } from '../domain/exchange-rate';

export interface ExchangeRateFilter {
  readonly sellerCurrency: string;
  readonly month: Month | null;
  readonly currency: string | null;
}

export abstract class ExchangeRateStore {
  abstract findAll(
    months: readonly Month[],
    currency: string,
    sellerCurrency: string,
  ): Promise<ExchangeRate[]>;
  /** In order of month and then currency. Together, as in 2026-11USD, they are the cursor. */
  abstract list(filter: ExchangeRateFilter, page: PageRequest<string>): Promise<Page<ExchangeRate>>;
  abstract save(rate: ExchangeRate): Promise<void>;

  async find(month: Month, currency: string, sellerCurrency: string): Promise<ExchangeRate | null> {
    const [found] = await this.findAll([month], currency, sellerCurrency);
    return found ?? null;
  }
}
