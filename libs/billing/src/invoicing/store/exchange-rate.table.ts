import { fromDecimal, type Month } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { ExchangeRate } from '../domain/exchange-rate';

export interface ExchangeRateRow {
  seller_currency: string;
  month: Month;
  currency: string;
  rate: string;
}

export const exchangeRates = new Table<ExchangeRateRow>('billing', 'exchange_rates', {
  columns: {
    seller_currency: { type: 'text', primary: true },
    month: { type: 'text', collation: 'C', primary: true },
    currency: { type: 'text', primary: true },
    rate: { type: 'numeric' },
  },
});

export function toExchangeRate(row: ExchangeRateRow): ExchangeRate {
  const { month, currency, seller_currency: sellerCurrency } = row;
  return { month, currency, sellerCurrency, rate: fromDecimal(row.rate) };
}
