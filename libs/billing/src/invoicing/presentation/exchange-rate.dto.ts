import {
  optional,
  parseCurrency,
  parseFields,
  parseMonth,
  type DecimalInput,
} from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import type { ListExchangeRates } from '../application/list-exchange-rates';

const RATE = { description: 'How much of the seller’s currency one unit is worth.' };

export class PutExchangeRateRequest {
  @Field('decimal', RATE) rate!: DecimalInput;
}

export class ListExchangeRatesQuery extends PageQuery {
  @Field('text', { optional: true, description: 'Such as 2026-11.' }) month?: string;
  @Field('text', { optional: true }) currency?: string;

  toFilter(): ListExchangeRates['input']['filter'] {
    return parseFields({
      month: () => optional(this.month, parseMonth),
      currency: () => optional(this.currency, parseCurrency),
    });
  }
}

export function parseExchangeRateKey(key: string): string {
  return parseMonth(key.slice(0, -3)) + parseCurrency(key.slice(-3));
}

export class ExchangeRateResponse {
  @Field('text', { description: 'The month whose invoices use it.' }) month!: string;
  @Field('text') currency!: string;
  @Field('text') seller_currency!: string;
  @Field('amount', RATE) rate!: string;
}
