import { Every, Lanes, Logger, type Job } from '@adtill/platform';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { DeliverDue } from '../application/deliveries/deliver-due';
import { FindWaitingWebhooks } from '../application/deliveries/find-waiting-webhooks';
import { TidyDeliveries } from '../application/deliveries/tidy-deliveries';
import { CollectActivity } from '../application/trail/collect-activity';
import { SOURCES } from '../domain/entry';

/** A lane for each context, so that one which is down holds up no other. */
@Every({ intervalMs: 500 })
export class CollectActivityJob implements Job {
  readonly lanes: Lanes;

  constructor(
    private readonly commands: CommandBus,
    logger: Logger,
  ) {
    this.lanes = new Lanes(CollectActivityJob.name, logger);
  }

  run(): Promise<void> {
    for (const source of SOURCES)
      this.lanes.drain(source, () => this.commands.execute(new CollectActivity({ source })));
    return Promise.resolve();
  }
}

/** A lane for each webhook, so that a slow receiver holds up no other. */
@Every({ intervalMs: 500 })
export class DeliverWebhooksJob implements Job {
  readonly lanes: Lanes;

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    logger: Logger,
  ) {
    this.lanes = new Lanes(DeliverWebhooksJob.name, logger);
  }

  async run(): Promise<void> {
    for (const webhookId of await this.queries.execute(new FindWaitingWebhooks()))
      this.lanes.drain(webhookId, () => this.commands.execute(new DeliverDue({ webhookId })));
  }
}

@Every({ intervalMs: 20_000 })
export class TidyDeliveriesJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new TidyDeliveries());
  }
}
