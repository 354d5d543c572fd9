import { randomBytes } from 'node:crypto';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { InvalidError, type RealClock } from '@adtill/kernel';
import ipaddr from 'ipaddr.js';
import { DateTime } from 'luxon';
import { useAgent } from 'request-filtering-agent';
import { Webhook as Signer } from 'standardwebhooks';
import { WebhookSender } from '../application/webhooks/webhook-sender';
import { bodyOf, type Attempt, type Message } from '../domain/delivery';
import type { Webhook } from '../domain/webhook';

/** The least that Standard Webhooks advises, since a stop waits for it and a claim must outlast it. */
const ANSWER_TIMEOUT_MS = 15_000;
const PRIVATE = 'a private or loopback address, which needs ADTILL_WEBHOOKS_ALLOW_PRIVATE=true';

export class HttpWebhookSender implements WebhookSender {
  constructor(
    private readonly clock: RealClock,
    private readonly allowPrivate: boolean,
    private readonly timeoutMs = ANSWER_TIMEOUT_MS,
  ) {}

  newSecret(): string {
    return `whsec_${randomBytes(32).toString('base64')}`;
  }

  checkAddress(url: string): void {
    if (this.allowPrivate) return;
    const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
    const isPrivate = ipaddr.isValid(host)
      ? ipaddr.parse(host).range() !== 'unicast'
      : host === 'localhost';
    if (isPrivate) throw InvalidError.field('url', `is ${PRIVATE}`);
  }

  async send(webhook: Webhook, message: Message): Promise<Attempt> {
    const at = this.clock.now();
    const outcome = await this.post(webhook, message, at).then(
      ({ statusCode = 0, headers }) => ({
        statusCode,
        error: refusalIn(statusCode),
        retryAfterSeconds: secondsIn(headers['retry-after'] ?? '', this.clock.now()),
      }),
      (error: unknown) => ({
        statusCode: null,
        error: this.explain(error as NodeJS.ErrnoException),
      }),
    );
    const durationMs = this.clock.now().getTime() - at.getTime();
    return { at: at.toISOString(), durationMs, ...outcome };
  }

  private post({ url, secret }: Webhook, message: Message, at: Date): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const address = new URL(url);
      const body = JSON.stringify(bodyOf(message));
      const options = {
        method: 'POST',
        // The agent judges the very address that it connects to, after the name is resolved.
        agent: useAgent(address.href, { allowPrivateIPAddress: this.allowPrivate }),
        signal: AbortSignal.timeout(this.timeoutMs),
        headers: {
          'content-type': 'application/json',
          'user-agent': 'Adtill',
          'webhook-id': message.id,
          'webhook-timestamp': Math.floor(at.getTime() / 1_000),
          'webhook-signature': new Signer(secret).sign(message.id, at, body),
        },
      };
      const request = address.protocol === 'https:' ? httpsRequest : httpRequest;
      request(address, options, (response) => {
        resolve(response);
        // The body is of no use, and need not ever end.
        response.destroy();
      })
        .on('error', reject)
        .on('close', () => reject(new Error('The connection closed without an answer')))
        .end(body);
    });
  }

  private explain({ name, code, message }: NodeJS.ErrnoException): string {
    if (name === 'AbortError') return `No answer within ${this.timeoutMs / 1_000} seconds`;
    if (message.includes('private IP address')) return `The host is at ${PRIVATE}`;
    // A host with several addresses fails with a code and no message.
    return message || (code ?? name);
  }
}

function refusalIn(statusCode: number): string | null {
  if (statusCode >= 200 && statusCode < 300) return null;
  const isRedirect = statusCode >= 300 && statusCode < 400;
  return `The receiver answered ${statusCode}${isRedirect ? ', and redirects are not followed' : ''}`;
}

/** `Retry-After` holds either a number of seconds or an HTTP date. */
function secondsIn(retryAfter: string, now: Date): number | undefined {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  const date = DateTime.fromHTTP(retryAfter);
  return date.isValid
    ? Math.max(0, Math.ceil((date.toMillis() - now.getTime()) / 1_000))
    : undefined;
}
