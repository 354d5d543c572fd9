import { ONE, type Money } from '@adtill/kernel';
import {
  conversionOfCredit,
  type Conversion,
  type Quote,
} from '../../invoicing/domain/exchange-rate';
import type { Invoice, Party } from '../../invoicing/domain/invoice';

type Amounts = Pick<Invoice, 'subtotal' | 'tax'>;

/** An invoice or a credit note, as it was issued, with what is needed to convert it later. */
export interface IssuedDocument
  extends
    Amounts,
    Pick<
      Invoice,
      | 'id'
      | 'kind'
      | 'number'
      | 'issuedOn'
      | 'month'
      | 'advertiserId'
      | 'currency'
      | 'taxCategory'
      | 'taxRate'
      | 'writtenOff'
      | 'conversion'
    > {
  readonly buyer: Pick<Party, 'legalName' | 'country' | 'taxId'>;
  /** The number of the invoice that it credits or replaces. */
  readonly corrects: string | null;
  /** An invoice's own amounts. For a credit note, what the notes before it had left of its invoice. */
  readonly left: Amounts;
  /** The exchange rate that is stored for its month now. */
  readonly presentRate: bigint | null;
}

export interface Sums {
  readonly net: Money;
  readonly tax: Money;
}

/** A credit note's sums are negative. */
export interface Sale extends Sums {
  readonly document: IssuedDocument;
  readonly sellerCurrency: string;
  /** In the seller's currency; null where no exchange rate is known. */
  readonly converted: (Sums & Pick<Quote, 'rate'>) | null;
}

export function saleOf(document: IssuedDocument, sellerCurrency: string): Sale {
  const sign = document.kind === 'credit_note' ? -1n : 1n;
  const signed = ({ subtotal, tax }: Amounts): Sums => ({ net: sign * subtotal, tax: sign * tax });
  const conversion = conversionInto(sellerCurrency, document);
  const converted = conversion && { ...signed(conversion), rate: conversion.rate };
  return { document, sellerCurrency, ...signed(document), converted };
}

/** The rate on the document itself comes first, so that correcting a rate changes no filed return. */
function conversionInto(currency: string, document: IssuedDocument): Conversion | null {
  const { subtotal, tax, conversion, presentRate: rate } = document;
  if (document.currency === currency) return { currency, rate: ONE, subtotal, tax };
  if (conversion?.currency === currency) return conversion;
  return rate === null ? null : conversionOfCredit(document.left, document, { currency, rate });
}
