import { required, UnavailableError } from '@adtill/kernel';
import type Stripe from 'stripe';

export interface StripeSettings {
  readonly secretKey: string;
  readonly webhookSecret: string;
  /** Null means Stripe itself. */
  readonly apiUrl: string | null;
}

const TIMEOUT_MS = 10_000;

/** Stripe has understood the request and will not do it. Repeating it would not help. */
export class Refusal extends Error {
  constructor(readonly stripeError: Stripe.errors.StripeError) {
    super(stripeError.message);
  }
}

/** Loads Stripe's library at the first call, and tells a refusal from an outage. */
export class StripeClient {
  private client: Promise<Stripe> | undefined;

  constructor(private readonly settings: StripeSettings | null) {}

  /** Null if this Stripe account has no such object. */
  async retrieve<T>(request: (stripe: Stripe) => Promise<T>): Promise<T | null> {
    const answer = await this.call(request);
    if (!(answer instanceof Refusal)) return answer;
    if (answer.stripeError.code === 'resource_missing') return null;
    throw unavailable(answer.stripeError);
  }

  async call<T>(request: (stripe: Stripe) => Promise<T>): Promise<T | Refusal> {
    const stripe = await this.connect();
    try {
      return await request(stripe);
    } catch (error) {
      const { StripeCardError, StripeInvalidRequestError } = stripe.errors;
      if (error instanceof StripeCardError || error instanceof StripeInvalidRequestError)
        return new Refusal(error);
      throw unavailable(error);
    }
  }

  connect(): Promise<Stripe> {
    const { secretKey, apiUrl } = required(this.settings, 'Stripe’s keys');
    return (this.client ??= import('./stripe-library.js').then(
      // With a retry, the library sends an idempotency key of its own.
      ({ createClient }) =>
        createClient(secretKey, {
          ...addressOf(apiUrl),
          timeout: TIMEOUT_MS,
          maxNetworkRetries: 1,
          telemetry: false,
        }),
    ));
  }
}

function addressOf(apiUrl: string | null): Stripe.StripeConfig {
  if (apiUrl === null) return {};
  const { protocol, hostname: host, port } = new URL(apiUrl);
  return protocol === 'http:'
    ? { protocol: 'http', host, port: port || 80 }
    : { host, port: port || 443 };
}

export function unavailable(cause: unknown): UnavailableError {
  const { statusCode } = Object(cause) as { statusCode?: number };
  const message =
    statusCode === 401 || statusCode === 403
      ? 'Stripe does not accept the operator’s key, or the key lacks a permission'
      : 'Stripe does not answer; try again shortly';
  return new UnavailableError('stripe_unavailable', message, { cause });
}
