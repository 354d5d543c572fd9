import { BROWSER } from '@test/links';
import { ask, type Callers, type Question } from '../exchange';

/** A site while its history is being written. */
export class Business {
  url = '';
  readonly callers: Callers = {};
  /** What the history made, by name, for the questions to refer to. */
  readonly made: Record<string, any> = {};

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
}

export function api(method: string, path: string, body?: unknown, more = {}): Question {
  return { method, path: `/api/v1${path}`, as: 'admin', body, ...more };
}

export function visit(link: string): Question {
  return { method: 'GET', path: link.replace(/^https:\/\/[^/]+/, ''), as: 'visitor' };
}
