import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { Logger } from '../logger';
import { Meter, Tracer } from '../telemetry';
import type { Broker } from './broker';
import { MessageConsumer } from './message-consumer';
import { HandlesMessages, type MessageHandler } from './message-handler';
import { queueNames, QueueSettings } from './settings';

const RECONNECT_DELAY_MS = 1_000;

/** Feeds JetStream's messages to their handler, and connects again for as long as that takes. */
@Injectable()
export class Queue implements OnModuleInit {
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;
  private broker: Broker | undefined;

  constructor(
    private readonly settings: QueueSettings,
    private readonly discovery: DiscoveryService,
    private readonly logger: Logger,
    private readonly tracer: Tracer,
    private readonly meter: Meter,
  ) {}

  onModuleInit(): void {
    if (!this.handler) return;
    this.meter.gauge({ name: 'adtill_queue_connected', help: '1 while NATS is connected' }, () =>
      Number(this.broker?.isClosed === false),
    );
    this.meter.gauge(
      { name: 'adtill_queue_messages', help: 'Messages in NATS', labels: ['state'] },
      async () =>
        Object.entries<number>({ ...(await this.broker?.backlog()) }).map(([state, value]) => ({
          value,
          labels: { state },
        })),
    );
  }

  /** Undefined if the queue is off, or no context of this process takes messages. */
  private get handler(): MessageHandler | undefined {
    if (this.settings.urls.length === 0) return undefined;
    const [provider] = this.discovery.getProviders({ metadataKey: HandlesMessages.KEY });
    return provider?.instance as MessageHandler | undefined;
  }

  /** Does not wait for the broker, whose absence must not keep the API down. */
  start(): void {
    const { handler } = this;
    if (handler) this.running = this.keepConsuming(handler);
  }

  /** Finishes the messages that have begun, and hands the others back. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async keepConsuming(handler: MessageHandler): Promise<void> {
    // Imported here, so that a server without a queue never loads the client.
    const { Broker } = await import('./broker.js');
    const { signal } = this.stopping;
    const names = queueNames(this.settings.tenant);
    let lastFailure: string | undefined;
    while (!signal.aborted) {
      try {
        this.broker = await Broker.open(this.settings.urls, names);
        lastFailure = undefined;
        this.logger.info({ stream: names.stream }, 'queue connected');
        await new MessageConsumer(this.broker, handler, this.logger, this.tracer, signal).run();
      } catch (err) {
        if (String(err) !== lastFailure)
          this.logger.error({ err, stream: names.stream }, 'queue unavailable');
        lastFailure = String(err);
      }
      await this.broker?.close();
      this.broker = undefined;
      await sleep(RECONNECT_DELAY_MS, undefined, { signal }).catch(() => undefined);
    }
  }
}
