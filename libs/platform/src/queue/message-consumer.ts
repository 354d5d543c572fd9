import { setTimeout as sleep } from 'node:timers/promises';
import type { ConsumerMessages, JsMsg } from '@nats-io/jetstream';
import { Semaphore } from 'async-mutex';
import type { Logger } from '../logger';
import type { Tracer } from '../telemetry';
import type { Broker } from './broker';
import type { DeadLetter, MessageHandler } from './message-handler';

const FETCH = { max_messages: 64, expires: 10_000 };
/** Of the messages being handled: enough for full batches, and room to spare for HTTP requests. */
const WINDOW_BYTES = 1_500_000;
/** So that at most 500 are handled at once. */
const MIN_MESSAGE_BYTES = 3_000;
const FIRST_DELAY_MS = 1_000;
const MAX_DELAY_MS = 30_000;
const SPAN_ATTRIBUTES = { 'messaging.system': 'nats', 'messaging.operation.type': 'process' };

/** Hands a broker's messages to the handler, many at once, and tells the broker how each went. */
export class MessageConsumer {
  private readonly window = new Semaphore(WINDOW_BYTES);
  private readonly held = new Map<JsMsg, Promise<void>>();
  private fetching: ConsumerMessages | undefined;
  private restUntilMs = 0;

  constructor(
    private readonly broker: Broker,
    private readonly handler: MessageHandler,
    private readonly logger: Logger,
    private readonly tracer: Tracer,
    private readonly stopping: AbortSignal,
  ) {}

  /** Ends on a stop, or throws if the broker fails; either way, after the messages in hand. */
  async run(): Promise<void> {
    const endFetch = (): void => this.fetching?.stop();
    this.stopping.addEventListener('abort', endFetch);
    const reminder = setInterval(() => this.keepHeld(), this.broker.ackWaitMs / 3);
    try {
      while (!this.stopping.aborted) {
        if (this.broker.isClosed) throw new Error('The connection to NATS was lost');
        await this.fetch();
        await this.window.waitForUnlock();
        const restMs = this.restUntilMs - performance.now();
        if (restMs > 0) await sleep(restMs);
      }
    } finally {
      await Promise.all(this.held.values());
      clearInterval(reminder);
      this.stopping.removeEventListener('abort', endFetch);
    }
  }

  /** A fetch that is not full stays open, so each message is started as it arrives. */
  private async fetch(): Promise<void> {
    this.fetching = await this.broker.consumer.fetch(FETCH);
    if (this.stopping.aborted) this.fetching.stop();
    for await (const message of this.fetching) {
      const weight = Math.min(Math.max(message.data.length, MIN_MESSAGE_BYTES), WINDOW_BYTES);
      const settled = this.window.runExclusive(() => this.settle(message), weight);
      this.held.set(
        message,
        settled.finally(() => this.held.delete(message)),
      );
    }
  }

  private async settle(message: JsMsg): Promise<void> {
    if (this.stopping.aborted) {
      this.tell(() => message.nak());
      return;
    }
    try {
      const letters = await this.handle(message);
      for (const letter of letters) await this.broker.sendToDeadLetters(letter, message);
      this.tell(() => message.ack());
    } catch (err) {
      const delayMs = FIRST_DELAY_MS * 2 ** (message.info.deliveryCount - 1);
      this.tell(() => message.nak(Math.min(delayMs, MAX_DELAY_MS)));
      this.rest(err, message);
    }
  }

  private handle({ data, time, headers }: JsMsg): Promise<DeadLetter[]> {
    const header = (name: string): string | undefined =>
      headers?.has(name) ? headers.get(name) : undefined;
    const arrival = { kind: 'consumer', attributes: SPAN_ATTRIBUTES, header } as const;
    return this.tracer.handle('process', arrival, () =>
      this.handler.handle({ body: data, receivedAt: time }),
    );
  }

  /** In an outage every message fails, so fetching and logging slow down. */
  private rest(err: unknown, { seq }: JsMsg): void {
    if (performance.now() < this.restUntilMs) return;
    this.restUntilMs = performance.now() + FIRST_DELAY_MS;
    this.logger.error({ err, sequence: seq }, 'message failed, and will come again');
  }

  private keepHeld(): void {
    for (const message of this.held.keys()) this.tell(() => message.working());
  }

  /** A broker that hears nothing delivers the message again. */
  private tell(answer: () => void): void {
    if (!this.broker.isClosed) answer();
  }
}
