import { randomUUID } from 'node:crypto';
import type { ApiClient } from './api-client';
import { linksFor, open } from './links';

export const CPA = { pricing_model: 'cpa', rate: '5' };

/** A click link for the item, whose click counts for the visitor's purchases. */
export async function attributedLink(api: ApiClient, id: string, visitor: string, fields = {}) {
  const page = { visitor, attribute: true, placement: 'search' };
  return (await linksFor(api, { id, item: 'lamp', ...fields }, page)).click as string;
}

export const clickOn = async (...ad: Parameters<typeof attributedLink>) =>
  open(await attributedLink(...ad));

export const order = (visitor: string, fields = {}) => ({
  id: randomUUID(),
  visitor,
  currency: 'EUR',
  lines: [{ item: 'lamp', value: '40' }],
  ...fields,
});

export const buy = async (api: ApiClient, ...purchases: unknown[]) =>
  (await api.ok('POST', '/purchases', { purchases })).results;

export const campaignsOf = ({ lines }: any) => lines.map(({ campaign_id }: any) => campaign_id);

export const giveBack = (api: ApiClient, id: string, fields = {}) =>
  api.post(`/purchases/${encodeURIComponent(id)}/returns`, { reference: 'return-1', ...fields });

/** A campaign's conversions, sales and what it was billed, as the spend report has them. */
export async function salesOf(api: ApiClient, campaignId: string) {
  const query = `from=2020-01-01&to=2099-12-31&group_by=campaign&campaign_id=${campaignId}`;
  const [row] = (await api.ok('GET', `/reports/spend?${query}`)).data;
  return row ? [row.conversions, row.sales, row.billed] : NO_SALES;
}

export const NO_SALES = [0, '0.00', '0.00'];
