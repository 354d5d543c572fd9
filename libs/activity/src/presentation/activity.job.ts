import { Every, KeyedWorkers, Logger, type Job } from '@adtill/platform';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CleanUpDeliveries } from '../application/deliveries/clean-up-deliveries';
import { DeliverDue } from '../application/deliveries/deliver-due';
import { FindWaitingWebhooks } from '../application/deliveries/find-waiting-webhooks';
import { CollectActivity } from '../application/trail/collect-activity';
import { SOURCES } from '../domain/entry';

/** A lane for each context, so that one which is down holds up no other. */
@Every({ intervalMs: 500 })
export class CollectActivityJob implements Job {
  readonly workers: KeyedWorkers;

  constructor(
    private readonly commands: CommandBus,
    logger: Logger,
  ) {
    this.workers = new KeyedWorkers(CollectActivityJob.name, logger);
  }

  run(): Promise<void> {
    for (const source of SOURCES)
      this.workers.drain(source, () => this.commands.execute(new CollectActivity({ source })));
    return Promise.resolve();
  }
}

/** A lane for each webhook, so that a slow receiver holds up no other. */
@Every({ intervalMs: 500 })
export class DeliverWebhooksJob implements Job {
  readonly workers: KeyedWorkers;

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    logger: Logger,
  ) {
    this.workers = new KeyedWorkers(DeliverWebhooksJob.name, logger);
  }

  async run(): Promise<void> {
    for (const webhookId of await this.queries.execute(new FindWaitingWebhooks()))
      this.workers.drain(webhookId, () => this.commands.execute(new DeliverDue({ webhookId })));
  }
}

@Every({ intervalMs: 20_000 })
export class CleanUpDeliveriesJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new CleanUpDeliveries());
  }
}
