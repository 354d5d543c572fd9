import { Every, KeyedWorkers, Logger, type Job } from '@adtill/platform';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { DeliverDue } from '../application/deliveries/deliver-due';
import { FindWaitingWebhooks } from '../application/deliveries/find-waiting-webhooks';

/** Each webhook has a worker of its own, so that a slow receiver holds up no other. */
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
