import { optional } from '@adtill/kernel';
import type { LinkStyle, Tokens } from '../application/link-signer';
import { CURRENCY_MACRO, PRICE_MACRO } from '../domain/billing-notice';
import type { LinksResponse } from './eligibility.dto';

export function showLinks(base: string, style: LinkStyle, tokens: Tokens): LinksResponse {
  const click = optional(tokens.click, (token) => `${base}/links/click?t=${token}`);
  if (style === 'browser')
    return { impression: `${base}/links/impression?t=${tokens.shown}`, click };
  const macros = `price=${PRICE_MACRO}&currency=${CURRENCY_MACRO}`;
  return { billing_notice: `${base}/links/billing-notice?t=${tokens.shown}&${macros}`, click };
}
