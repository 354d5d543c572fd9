import { groupBy, UnavailableError, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { LinkEvent } from '../domain/tracking-link';
import { LinkCharger } from './link-charger';
import { LinkSpool } from './link-spool';

/** These hold for every campaign, so there is no point in trying the next batch. */
const OUTAGES = [
  'database_unavailable',
  'service_unavailable',
  'outcome_unknown',
  'outdated_build',
];
/** Leaves room in the queue and the pool for events that arrive meanwhile. */
const CAMPAIGNS_AT_ONCE = 200;
/** Even with the longest texts, these fit in the body of one call to a remote billing. */
const EVENTS_PER_CALL = 1_000;

/** Charges what waits in the spool. Throws the first failure, after doing all that can be done. */
export class DrainSpool extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(DrainSpool)
export class DrainSpoolHandler implements ICommandHandler<DrainSpool> {
  constructor(
    private readonly spool: LinkSpool,
    private readonly charger: LinkCharger,
  ) {}

  async execute({ input }: DrainSpool): Promise<void> {
    // A campaign that fails, as behind a locked account, is not waited for again in this run.
    const failures = new Map<Id, unknown>();
    for await (const batch of this.spool.batches()) {
      const byCampaign = [...groupBy(batch.events, ({ campaignId }) => campaignId)];
      const wanted = byCampaign.filter(([id]) => !failures.has(id));
      while (wanted.length > 0) {
        await Promise.all(
          wanted
            .splice(0, CAMPAIGNS_AT_ONCE)
            .map(([id, events]) =>
              this.charge(id, events).catch((error: unknown) => failures.set(id, error)),
            ),
        );
        if ([...failures.values()].some(isOutage)) break;
      }
      if (!byCampaign.some(([id]) => failures.has(id))) await batch.remove();
      if (input.stopping.aborted || [...failures.values()].some(isOutage)) break;
    }
    for (const error of failures.values()) throw error;
  }

  private async charge(campaignId: Id, events: readonly LinkEvent[]): Promise<void> {
    for (let start = 0; start < events.length; start += EVENTS_PER_CALL)
      await this.charger.charge(campaignId, events.slice(start, start + EVENTS_PER_CALL));
  }
}

function isOutage(error: unknown): boolean {
  return error instanceof UnavailableError && OUTAGES.includes(error.code);
}
