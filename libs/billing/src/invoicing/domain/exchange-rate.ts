import {
  InvalidError,
  minorUnit,
  ONE,
  parseCurrency,
  parseDecimal,
  parseFields,
  parseMonth,
  type DecimalInput,
  type Money,
  type Month,
} from '@adtill/kernel';

const RATE_DECIMALS = 9;

/** A currency, and how much of it is paid for one unit of another, in billionths like `Money`. */
export interface Quote {
  readonly currency: string;
  readonly rate: bigint;
}

/** What one unit of `currency` is worth in the seller's currency, on the invoices of `month`. */
export interface ExchangeRate {
  readonly month: Month;
  readonly currency: string;
  /** Kept with the rate, so that a seller who changes its currency cannot use a wrong one. */
  readonly sellerCurrency: string;
  readonly rate: bigint;
}

export interface ExchangeRateDraft {
  readonly month: string;
  readonly currency: string;
  readonly rate: DecimalInput;
}

/** A document's amounts in the seller's currency. */
export interface Conversion extends Quote {
  readonly subtotal: Money;
  readonly tax: Money;
}

type Amounts = Pick<Conversion, 'subtotal' | 'tax'>;

export function parseExchangeRate(draft: ExchangeRateDraft, sellerCurrency: string): ExchangeRate {
  const parsed = parseFields({
    month: () => parseMonth(draft.month),
    currency: () => parseCurrency(draft.currency),
    rate: () => parseDecimal(draft.rate, RATE_DECIMALS),
  });
  if (parsed.currency === sellerCurrency)
    throw InvalidError.field('currency', 'must not be the seller’s own');
  if (parsed.rate === 0n) throw InvalidError.field('rate', 'must be more than zero');
  return { ...parsed, sellerCurrency };
}

/** Rounded half up to the minor unit of the quote's currency. */
function convert(amount: Money, { currency, rate }: Quote): Money {
  const unit = minorUnit(currency);
  const step = unit * ONE;
  return ((amount * rate + step / 2n) / step) * unit;
}

export function conversionOf({ subtotal, tax }: Amounts, quote: Quote): Conversion {
  const { currency, rate } = quote;
  return { currency, rate, subtotal: convert(subtotal, quote), tax: convert(tax, quote) };
}

/**
 * For a credit note that takes `credited` off what is `left` of its invoice. Converting each note by
 * itself would round each, and the notes would not add up to the invoice.
 */
export function conversionOfCredit(left: Amounts, credited: Amounts, quote: Quote): Conversion {
  const drop = (figure: keyof Amounts): Money =>
    convert(left[figure], quote) - convert(left[figure] - credited[figure], quote);
  return {
    currency: quote.currency,
    rate: quote.rate,
    subtotal: drop('subtotal'),
    tax: drop('tax'),
  };
}
