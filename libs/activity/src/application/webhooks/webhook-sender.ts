import type { Attempt, Message } from '../../domain/delivery';
import type { Webhook } from '../../domain/webhook';

/** Signs messages and takes them to receivers. */
export abstract class WebhookSender {
  abstract newSecret(): string;
  /** Refuses what is plainly a forbidden address. A name is judged at each sending. */
  abstract checkAddress(url: string): void;
  /** Does not throw: a failure is part of the attempt. */
  abstract send(webhook: Webhook, message: Message): Promise<Attempt>;
}
