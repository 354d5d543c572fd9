import { InvalidError, least, parseField, parsePrice, type Money } from '@adtill/kernel';
import type { LinkOf } from './tracking-link';

export const PRICE_MACRO = '${AUCTION_PRICE}';
export const CURRENCY_MACRO = '${AUCTION_CURRENCY}';

const FLOAT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** What an exchange put in place of the two macros (OpenRTB 2.6, section 4.4). */
export interface Auction {
  readonly price: string;
  readonly currency: string;
}

/** The clearing price up to the signed one, or null if the notice bills nothing. */
export function priceToBill(link: LinkOf<'billing_notice'>, auction: Auction): Money | null {
  if (auction.price === '' || auction.price === 'AUDIT') return null;
  // The price is always in the bid's currency. An exchange need not confirm which that was.
  if (![link.currency, '', CURRENCY_MACRO].includes(auction.currency.toUpperCase())) return null;
  return least(parseField('price', auction.price, parseClearingPrice), link.ad.price);
}

/** OpenRTB's prices are floats, which exchanges print as 1.2300000190734863 or 5.0E-4. */
function parseClearingPrice(text: string): Money {
  if (text.length > 64 || !FLOAT.test(text))
    throw new InvalidError('must be the clearing price as a plain number, such as 2.35');
  return parsePrice(Number(text).toFixed(6));
}
