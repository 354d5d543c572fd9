import { randomUUID } from 'node:crypto';

export const ADMIN_KEY = 'an-admin-key-for-tests-0123456789abcdef';

type Fields = Record<string, unknown>;

/** Calls the API as any client would. Paths are below /api/v1. */
export class ApiClient {
  constructor(
    readonly url: string,
    readonly key: string | null = ADMIN_KEY,
  ) {}

  /** A string or a buffer is sent as it is, and any other body as JSON. */
  async request(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ) {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  get = (path: string) => this.request('GET', path);
  post = (path: string, body?: unknown, headers?: Record<string, string>) =>
    this.request('POST', path, body, headers);
  put = (path: string, body: unknown, headers?: Record<string, string>) =>
    this.request('PUT', path, body, headers);
  patch = (path: string, body: unknown, headers?: Record<string, string>) =>
    this.request('PATCH', path, body, headers);
  delete = (path: string, headers?: Record<string, string>) =>
    this.request('DELETE', path, undefined, headers);

  /** The body of a call that a test only needs to succeed. */
  async ok(method: string, path: string, body?: unknown) {
    const response = await this.request(method, path, body);
    if (response.status >= 300) {
      throw new Error(
        `${method} ${path} gave ${response.status}: ${JSON.stringify(response.body)}`,
      );
    }
    return response.body;
  }

  async as(role: string, advertiserId?: string) {
    const { key } = await this.ok('POST', '/api-keys', {
      name: role,
      role,
      advertiser_id: advertiserId,
    });
    return new ApiClient(this.url, key);
  }

  /** `funds` is paid in at once. */
  async createAdvertiser({ funds, ...fields }: Fields = {}) {
    const advertiser = await this.ok('POST', '/advertisers', {
      name: 'Acme',
      country: 'DE',
      currency: 'EUR',
      ...fields,
    });
    if (funds) await this.pay(advertiser.id, funds);
    return advertiser;
  }

  createCampaign(advertiserId: string, fields: Fields = {}) {
    const defaults = { name: 'Spring', pricing_model: 'cpc', rate: '1.00', budget_total: '1000' };
    return this.ok('POST', '/campaigns', { advertiser_id: advertiserId, ...defaults, ...fields });
  }

  pay(advertiserId: string, amount: unknown, fields: Fields = {}) {
    return this.ok('POST', `/advertisers/${advertiserId}/payments`, {
      amount,
      reference: randomUUID(),
      ...fields,
    });
  }

  async send(...events: unknown[]) {
    return (await this.ok('POST', '/events', { events })).results;
  }

  account = (advertiserId: string) => this.ok('GET', `/advertisers/${advertiserId}/account`);
  campaign = (id: string) => this.ok('GET', `/campaigns/${id}`);
}

export function click(campaignId: string, fields: Fields = {}) {
  return { id: randomUUID(), campaign_id: campaignId, kind: 'click', ...fields };
}
