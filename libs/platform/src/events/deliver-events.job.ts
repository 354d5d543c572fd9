import { groupBy, required } from '@adtill/kernel';
import type { OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { Every, type Job } from '../jobs/jobs';
import { KeyedWorkers } from '../jobs/keyed-workers';
import { Logger } from '../logger';
import { EventChannel } from './event-channel';
import { EventFeeds } from './event-feeds';
import { Subscribe, type Subscriber } from './subscriber';

/** Each subscriber has a worker for each context, so one that fails or is slow holds up no other. */
@Every({ intervalMs: 500 })
export class DeliverEventsJob implements Job, OnModuleInit {
  readonly workers = new KeyedWorkers(DeliverEventsJob.name, this.logger);
  readonly channels: EventChannel[] = [];

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly feeds: EventFeeds,
    private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    const feeds = this.feeds.all;
    const names = new Set<string>();
    for (const provider of this.discovery.getProviders({ metadataKey: Subscribe.KEY })) {
      const { name, to } = required(
        this.discovery.getMetadataByDecorator(Subscribe, provider),
        'a subscription',
      );
      if (names.has(name)) throw new Error(`Two subscribers are named ${name}`);
      names.add(name);
      const wanted = to === 'all' ? null : groupBy(to, ({ source }) => source);
      for (const source of (wanted ?? feeds).keys()) {
        const feed = feeds.get(source);
        // A context that the installation leaves out publishes nothing.
        if (!feed) continue;
        const actions = wanted?.get(source)?.map(({ action }) => action) ?? null;
        this.channels.push(
          new EventChannel(
            feed,
            provider.instance as Subscriber,
            { source, name, actions },
            this.logger,
          ),
        );
      }
    }
  }

  run(): Promise<void> {
    for (const channel of this.channels) {
      const { source, name } = channel.subscription;
      this.workers.drain(`${source} to ${name}`, () => channel.deliverBatch());
    }
    return Promise.resolve();
  }
}
