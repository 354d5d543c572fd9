import { entryOf, type Batches, type Mutable } from '@adtill/kernel';
import { TAX_CATEGORIES, type TaxCategory, type TaxRate } from '../../ledger/domain/tax';
import type { Sale, Sums } from './sale';

/** The sales that share a currency, a tax category and a rate. */
export interface TaxTotal extends Sums {
  readonly currency: string;
  readonly taxCategory: TaxCategory;
  readonly taxRate: TaxRate;
  readonly documents: number;
  readonly documentsWithoutExchangeRate: number;
  readonly sellerCurrency: string;
  /** Null unless every document has an exchange rate, because a part would pass for the whole. */
  readonly converted: Sums | null;
}

/** Adds up the documents' own rounded amounts, so that the totals equal the sales report's. */
export async function* taxTotalsOf(sales: Batches<Sale>): Batches<TaxTotal> {
  const totals = new Map<string, Mutable<TaxTotal>>();
  for await (const batch of sales) {
    for (const sale of batch) {
      const { currency, taxCategory, taxRate } = sale.document;
      add(
        entryOf(totals, `${currency} ${taxCategory} ${taxRate}`, () => emptyTotalFor(sale)),
        sale,
      );
    }
  }
  yield [...totals.values()].sort(
    (a, b) =>
      TAX_CATEGORIES.indexOf(a.taxCategory) - TAX_CATEGORIES.indexOf(b.taxCategory) ||
      Number(b.taxRate - a.taxRate) ||
      a.currency.localeCompare(b.currency),
  );
}

function emptyTotalFor({ document, sellerCurrency }: Sale): TaxTotal {
  const { currency, taxCategory, taxRate } = document;
  const nothing = { net: 0n, tax: 0n };
  const counts = { documents: 0, documentsWithoutExchangeRate: 0 };
  return {
    currency,
    taxCategory,
    taxRate,
    sellerCurrency,
    ...counts,
    ...nothing,
    converted: nothing,
  };
}

function add(total: Mutable<TaxTotal>, sale: Sale): void {
  const plus = (a: Sums, b: Sums): Sums => ({ net: a.net + b.net, tax: a.tax + b.tax });
  Object.assign(total, plus(total, sale));
  total.converted = total.converted && sale.converted && plus(total.converted, sale.converted);
  total.documents += 1;
  if (!sale.converted) total.documentsWithoutExchangeRate += 1;
}
