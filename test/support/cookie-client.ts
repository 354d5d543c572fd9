import { randomUUID } from 'node:crypto';
import { ApiClient } from './api-client';

export const PASSWORD = 'a long enough phrase';
export const tokenOf = (url: string) => new URL(url).hash.slice(1);

/** A client without a key, which keeps the cookies that it is given. */
export class Browser extends ApiClient {
  constructor(
    url: string,
    readonly cookies = new Map<string, string>(),
  ) {
    super(url, null);
  }

  override async request(method: string, path: string, body?: unknown, headers = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const response = await super.request(method, path, body, { cookie, ...headers });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      this.cookies.set(name, value);
    }
    return response;
  }

  signIn = (email: string, password = PASSWORD) => this.post('/session', { email, password });
  redeem = (url: string, fields = {}) =>
    this.post('/welcome/redeem', { token: tokenOf(url), password: PASSWORD, ...fields });
  /** The same cookies, as they are now, sent to `url`. */
  copyAt = (url: string) => new Browser(url, new Map(this.cookies));
}

export function invite(admin: ApiClient, fields = {}) {
  return admin.ok('POST', '/users', {
    email: `${randomUUID()}@shop.test`,
    name: 'Ada',
    role: 'viewer',
    ...fields,
  });
}

/** Invites someone, who takes it up and so is signed in. */
export async function join(admin: ApiClient, fields = {}) {
  const { id, email, link } = await invite(admin, fields);
  const browser = new Browser(admin.url);
  await browser.ok('POST', '/welcome/redeem', { token: tokenOf(link.url), password: PASSWORD });
  return { id, email, browser };
}
