import type { ApiClient } from './api-client';

export const LANDING_URL = 'https://shop.test/spring?from=ad#top';
export const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

/** A funded campaign with somewhere to lead to. */
export async function servedCampaign(api: ApiClient, fields = {}) {
  const advertiser = await api.createAdvertiser({ funds: '100' });
  return api.createCampaign(advertiser.id, { landing_url: LANDING_URL, ...fields });
}

export async function linksFor(api: ApiClient, candidate: object, fields = {}) {
  const request = { campaigns: [candidate], links: 'browser', ...fields };
  return (await api.ok('POST', '/eligibility', request)).results[0].links;
}

/** Opens a link as a browser does, but follows no redirect. */
export async function open(link: string, { headers, ...init }: RequestInit = {}) {
  const response = await fetch(link, {
    redirect: 'manual',
    headers: { 'user-agent': BROWSER, ...headers },
    ...init,
  });
  return {
    status: response.status,
    location: response.headers.get('location'),
    headers: response.headers,
    body: Buffer.from(await response.arrayBuffer()),
  };
}

export const ARRIVES = { status: 302, location: LANDING_URL };

/** Fills in a billing notice as an exchange does. */
export const filled = (notice: string, price: string, currency = 'EUR') =>
  notice.replace('${AUCTION_PRICE}', price).replace('${AUCTION_CURRENCY}', currency);

/** The same link at another instance. */
export const onServer = (url: string, link: string) => link.replace(/^https?:\/\/[^/]+/, url);
