import { pageOf, toValues, type Month, type Page, type PageRequest } from '@adtill/kernel';
import { allOf, Database, seekOperators, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { ExchangeRateStore, type ExchangeRateFilter } from '../application/exchange-rate.store';
import type { ExchangeRate } from '../domain/exchange-rate';
import { exchangeRates, toExchangeRate, type ExchangeRateRow } from './exchange-rate.table';

@Injectable()
export class PgExchangeRateStore extends ExchangeRateStore {
  private readonly rates = this.db.repository(exchangeRates);

  constructor(private readonly db: Database) {
    super();
  }

  async findAll(
    months: readonly Month[],
    currency: string,
    sellerCurrency: string,
  ): Promise<ExchangeRate[]> {
    const where = { seller_currency: sellerCurrency, month: Any(months), currency };
    return (await this.rates.findBy(where)).map(toExchangeRate);
  }

  async list(
    { sellerCurrency, month, currency }: ExchangeRateFilter,
    { after, order, limit }: PageRequest<string>,
  ): Promise<Page<ExchangeRate>> {
    const [beyond, direction] = seekOperators(order);
    const conditions = allOf(
      sql`seller_currency = ${sellerCurrency}`,
      month === null ? null : sql`month = ${month}`,
      currency === null ? null : sql`currency = ${currency}`,
      after === null ? null : sql`month || currency ${beyond} ${after}`,
    );
    const rows = await this.db.query<ExchangeRateRow>(sql`
      SELECT * FROM ${exchangeRates} WHERE ${conditions}
      ORDER BY month || currency ${direction} LIMIT ${limit + 1}`);
    return pageOf(rows.map(toExchangeRate), limit, (rate) => rate.month + rate.currency);
  }

  async save(rate: ExchangeRate): Promise<void> {
    await this.rates.upsert(toValues(rate), ['seller_currency', 'month', 'currency']);
  }
}
