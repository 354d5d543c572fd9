import { ADDRESS } from '@test/finance';
import { BROWSER } from '@test/links';
import { ask, type Callers, type Question } from '../exchange';
import { api, pathOf } from './requests';

/** A site while its history is being written. */
export class Business {
  url = '';
  readonly callers: Callers = {};
  /** What the history made, by name, for the questions to refer to. */
  readonly made: Record<string, any> = {};
  /** Requests that are sent again after the upgrade, and must then do nothing twice. */
  readonly repeats: Question[] = [];

  constructor(
    readonly name: string,
    readonly isTenant: boolean,
    /** A short history has one advertiser. It is enough to show that tenants stay apart. */
    readonly history: 'full' | 'short',
  ) {
    this.addCaller('admin', { authorization: `Bearer ${this.adminKey}` });
    this.addCaller('visitor', { 'user-agent': BROWSER });
  }

  get host() {
    return `ads.${this.name}.test`;
  }

  get adminKey() {
    return `the-admin-key-of-${this.name}-0123456789abcdef`;
  }

  schemaOf(context: string) {
    return this.isTenant ? `${this.name}_${context}` : context;
  }

  addCaller(name: string, headers: Record<string, string>) {
    this.callers[name] = { host: this.host, ...headers };
  }

  ask(question: Question) {
    return ask(this.url, this.callers, question);
  }

  /** The body of an answer that must not be a refusal. */
  async send(question: Question) {
    const { status, body } = await this.ask(question);
    if (status >= 400)
      throw new Error(`${question.method} ${question.path} gave ${JSON.stringify(body)}`);
    return body;
  }

  call(method: string, path: string, body?: unknown) {
    return this.send(api(method, path, body));
  }

  async list(path: string): Promise<any[]> {
    return (await this.call('GET', path)).data;
  }

  /** Keeps the answer in `made`, and the request in `repeats`. */
  async remember(name: string, ...request: Parameters<typeof api>) {
    const question = api(...request);
    this.repeats.push(question);
    return (this.made[name] = await this.send(question));
  }

  /** By default a German one, which can be invoiced. */
  async addAdvertiser(name: string, fields: object, account: object = {}) {
    const advertiser = { country: 'DE', currency: 'EUR', ...fields };
    this.made[name] = await this.call('POST', '/advertisers', advertiser);
    const details = { address: ADDRESS, billing_email: `books@${name.toLowerCase()}.test` };
    await this.call('PATCH', `${pathOf(this.made[name])}/account`, { ...details, ...account });
    return this.made[name];
  }

  async addCampaign(name: string, advertiser: { id: string }, terms = {}) {
    return (this.made[name] = await this.call('POST', '/campaigns', {
      advertiser_id: advertiser.id,
      name,
      pricing_model: 'cpc',
      rate: '0.40',
      budget_total: '500',
      ...terms,
    }));
  }
}
