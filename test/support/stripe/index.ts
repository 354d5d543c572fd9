import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { invalid, StripeAccount, StripeError } from './account';
import { serveCheckoutPage } from './checkout-page';
import { parseForm, ROUTES } from './routes';

export { CARDS, DECLINE } from './account';

const WEBHOOK_SECRET = 'whsec_forTheStandIn';

/** What can go wrong with a request: before it is acted on, or after. */
export const STRIPE_FAULTS = [
  'refused',
  'rate limit',
  'lost request',
  'error after',
  'lost answer',
] as const;
type StripeFault = (typeof STRIPE_FAULTS)[number];

interface Answer {
  status: number;
  body: any;
}

export function signatureOf(
  body: string,
  secret = WEBHOOK_SECRET,
  time = Math.floor(Date.now() / 1000),
) {
  return `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}`;
}

/** A stand-in for Stripe on loopback: its API, its hosted page and its calls of a webhook. */
export class StripeStandIn extends StripeAccount {
  url = '';
  /** Every request to the API, with `{id}` in its route. */
  readonly requests: ({ route: string; params: any } & Answer)[] = [];
  /** The events that no webhook has been sent. */
  readonly unsent: any[] = [];
  /** Asked for each request. It may take its time, or do something meanwhile. */
  fault: (route: string) => Promise<StripeFault | void> | StripeFault | void = () => {};
  /** If set, each event is sent at once to this Adtill. A failure is not repeated. */
  sendTo: (() => string) | null = null;
  private readonly answered = new Map<string, Answer & { at: number }>();
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });

  constructor({ livemode = false, clock = { now: () => new Date() } } = {}) {
    super(livemode, () => Math.floor(clock.now().getTime() / 1000));
  }

  get settings() {
    const STRIPE_SECRET_KEY = `sk_${this.livemode ? 'live' : 'test'}_forTheStandIn`;
    return { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_API_URL: this.url };
  }

  async listen() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** Indented, as Stripe's are, so that a body which was parsed and written again fails its signature. */
  async send(adtillUrl: string, event: object, sign: (body: string) => string = signatureOf) {
    const body = JSON.stringify(event, null, 2);
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'stripe-signature': sign(body),
    };
    const response = await fetch(`${adtillUrl}/stripe/webhook`, { method: 'POST', headers, body });
    await response.arrayBuffer();
    return response.status;
  }

  /** Sends what waits, oldest first, and gives the statuses. */
  async deliver(adtillUrl: string) {
    const statuses = [];
    for (const event of this.unsent.splice(0)) statuses.push(await this.send(adtillUrl, event));
    return statuses;
  }

  protected override published(event: object) {
    if (this.sendTo) this.send(this.sendTo(), event).catch(() => {});
    else this.unsent.push(event);
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const { pathname, search } = new URL(request.url!, this.url);
    const params = parseForm((await text(request)) || search);
    const id = /\/((?:cs|pi|pm)_\w+)/.exec(pathname)?.[1] ?? '';
    if (pathname.startsWith('/pay/')) return serveCheckoutPage(this, id, params, response);

    const route = `${request.method} ${id ? pathname.replace(id, '{id}') : pathname}`;
    const fault = await this.fault(route);
    if (fault === 'lost request') return void response.destroy();
    const answer = this.answerOnce(request, fault, () => {
      const handle = ROUTES[route];
      if (!handle) throw invalid(`Unrecognized request URL (${route})`, undefined, 404);
      return handle(this, params, id, this.url);
    });
    this.requests.push({ route, params, ...answer });
    if (fault === 'lost answer') return void response.destroy();
    // So that a spec does not wait for the client's pause before its one retry.
    response.writeHead(answer.status, {
      'content-type': 'application/json',
      'stripe-should-retry': 'false',
    });
    response.end(JSON.stringify(answer.body));
  }

  /** For a day, an idempotency key gets its first answer again, even if that was a 500. */
  private answerOnce(
    { headers }: IncomingMessage,
    fault: StripeFault | void,
    work: () => unknown,
  ): Answer {
    const failure = (status: number, type: string, message: string) => ({
      status,
      body: { error: { type, message } },
    });
    if (headers.authorization !== `Bearer ${this.settings.STRIPE_SECRET_KEY}`)
      return failure(401, 'invalid_request_error', 'Invalid API Key provided');
    if (fault === 'refused') return failure(503, 'api_error', 'Stripe is unavailable');
    if (fault === 'rate limit') return failure(429, 'invalid_request_error', 'Too many requests');
    const key = headers['idempotency-key'] as string | undefined;
    const earlier = key === undefined ? undefined : this.answered.get(key);
    if (earlier && earlier.at > this.now() - 86_400) return earlier;
    let answer: Answer;
    try {
      answer = { status: 200, body: JSON.parse(JSON.stringify(work())) };
    } catch (error) {
      if (!(error instanceof StripeError)) throw error;
      answer = { status: error.status, body: { error: error.body } };
    }
    if (fault === 'error after') answer = failure(500, 'api_error', 'Something went wrong');
    if (key) this.answered.set(key, { ...answer, at: this.now() });
    return answer;
  }
}

export const startStripe = (options?: ConstructorParameters<typeof StripeStandIn>[0]) =>
  new StripeStandIn(options).listen();
