import { randomUUID } from 'node:crypto';
import { click, type ApiClient } from './api-client';

type Fields = Record<string, unknown>;

export const SELLER = {
  legal_name: 'Example Media GmbH',
  country: 'DE',
  tax_id: 'DE123456789',
  address: { street: 'Hauptstraße 1', city: 'Bonn', postal_code: '53111' },
};

/** For a spec that books card money itself, which `payments` would report as not Stripe's. */
export const WITHOUT_PAYMENTS = { ADTILL_CONTEXTS: 'identity,catalog,billing,serving,activity' };

export const ADDRESS = { street: 'Marktplatz 2', city: 'Köln', postal_code: '50667' };

/** What a German seller needs to invoice a German advertiser. The rate is zero until it is set. */
export const INVOICEABLE = { address: ADDRESS, tax_category: 'standard' };

/**
 * One advertiser with a campaign at 1.00 a click, and what finance does to it. It has an address
 * and, unless its country is given, a tax treatment.
 */
export async function openBooks(
  api: ApiClient,
  { account, campaign, ...fields }: { account?: Fields; campaign?: Fields } & Fields = {},
) {
  const { id } = await api.createAdvertiser(fields);
  const path = `/advertisers/${id}`;
  const change = (changes: Fields) => api.patch(`${path}/account`, changes);
  const details = fields.country ? { address: ADDRESS } : INVOICEABLE;
  await api.ok('PATCH', `${path}/account`, { ...details, ...account });
  const addCampaign = async (terms: Fields = {}): Promise<string> =>
    (await api.createCampaign(id, { starts_on: '2026-01-01', ...terms })).id;
  const campaignId = await addCampaign(campaign);
  const post = (what: string, body: Fields) =>
    api.post(`${path}/${what}`, { reference: randomUUID(), ...body });
  const list = async (route: string) => (await api.ok('GET', route)).data;
  return {
    id: id as string,
    path,
    campaignId,
    addCampaign,
    change,
    post,
    account: () => api.account(id),
    list: (what: string) => list(`${path}/${what}?limit=200`),
    invoices: () => list(`/invoices?advertiser_id=${id}&limit=200`),
    notes: () => list(`/credit-notes?advertiser_id=${id}&limit=200`),
    click: async (event: Fields = {}) => (await api.send(click(campaignId, event)))[0],
    void: (paymentId: string) =>
      api.post(`${path}/payments/${paymentId}/void`, { reason: 'Chargeback' }),
    reverse: (selection: Fields) => post('reversals', { reason: 'Bots', ...selection }),
    discount: (invoiceId: string, amount: string, reference: string = randomUUID()) =>
      api.post(`/invoices/${invoiceId}/credit-notes`, { amount, reference, reason: 'Goodwill' }),
    invoice: (invoiceId: string) => api.ok('GET', `/invoices/${invoiceId}`),
    reissue: (invoiceId: string, fields: Fields = {}) =>
      api.post(`/invoices/${invoiceId}/reissue`, {
        reference: randomUUID(),
        reason: 'Wrong address',
        ...fields,
      }),
    writeOff: (invoiceId: string, fields: Fields = {}) =>
      api.post(`/invoices/${invoiceId}/write-offs`, {
        reference: randomUUID(),
        reason: 'Insolvent',
        kind: 'bad_debt',
        ...fields,
      }),
    close: (month: string, run: Fields = {}) =>
      api.ok('POST', '/invoice-runs', { month, advertiser_id: id, ...run }),
  };
}
