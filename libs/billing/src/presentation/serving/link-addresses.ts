import { isIPv6 } from 'node:net';
import { optional } from '@adtill/kernel';
import type { LinkStyle, Tokens } from '../../application/serving/check-eligibility';
import { CURRENCY_MACRO, PRICE_MACRO } from '../../domain/serving/billing-notice';
import type { LinksResponse } from './eligibility.dto';

export interface LinkOptions {
  /** Without a closing slash. Null means the address at which the server listens. */
  readonly publicUrl: string | null;
  readonly host: string;
}

/** Never from the `Host` header: an ad server reaches Adtill by another name than visitors do. */
export class LinkBase {
  constructor(private readonly options: LinkOptions) {}

  at(port: number | undefined): string {
    const { publicUrl, host } = this.options;
    if (publicUrl !== null) return publicUrl;
    const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
    return `http://${isIPv6(name) ? `[${name}]` : name}:${port ?? 80}`;
  }
}

export function showLinks(base: string, style: LinkStyle, tokens: Tokens): LinksResponse {
  const click = optional(tokens.click, (token) => `${base}/links/click?t=${token}`);
  if (style === 'browser')
    return { impression: `${base}/links/impression?t=${tokens.shown}`, click };
  const macros = `price=${PRICE_MACRO}&currency=${CURRENCY_MACRO}`;
  return { billing_notice: `${base}/links/billing-notice?t=${tokens.shown}&${macros}`, click };
}
