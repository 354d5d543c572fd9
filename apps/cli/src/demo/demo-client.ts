import type { NestFastifyApplication } from '@nestjs/platform-fastify';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH';

const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

/** Calls the API in this process, so that the demo can do nothing that a user could not. */
export class DemoClient {
  constructor(
    private readonly app: NestFastifyApplication,
    private readonly key: string,
  ) {}

  async send<Answer>(method: Method, path: string, payload?: object | string): Promise<Answer> {
    const response = await this.app.inject({
      method,
      url: `/api/v1/${path}`,
      headers: { authorization: `Bearer ${this.key}` },
      ...(payload && { payload }),
    });
    if (response.statusCode >= 400)
      throw new Error(`The demo's ${method} ${path} failed: ${response.body}`);
    return response.json<Answer>();
  }

  post<Answer = { id: string }>(path: string, payload?: object): Promise<Answer> {
    return this.send('POST', path, payload);
  }

  async list<Item>(path: string, filter: Record<string, string> = {}): Promise<Item[]> {
    const query = new URLSearchParams({ ...filter, limit: '200' }).toString();
    return (await this.send<{ data: Item[] }>('GET', `${path}?${query}`)).data;
  }

  /** Opens a tracking link as a visitor's browser does. */
  async open(link: string): Promise<void> {
    const { pathname, search } = new URL(link);
    const response = await this.app.inject({
      url: pathname + search,
      headers: { 'user-agent': BROWSER },
    });
    if (response.statusCode >= 400)
      throw new Error(`The demo's ${pathname} failed: ${response.body}`);
  }

  /** A client with a new key, whose name then stands in the audit trail. */
  async as(name: string, role: string): Promise<DemoClient> {
    const { key } = await this.post<{ key: string }>('api-keys', { name, role });
    return new DemoClient(this.app, key);
  }
}
