import { Clock } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';
import { ReversalStore } from './reversal.store';

/** A reversal that took a step more recently is left to whoever is working on it. */
const STALLED_AFTER_MS = 10_000;

/** The reversals that a crash or an outage has interrupted. */
export class FindStalledReversals extends Query<UnfinishedReversal[]> {}

@QueryHandler(FindStalledReversals)
export class FindStalledReversalsHandler implements IQueryHandler<FindStalledReversals> {
  constructor(
    private readonly reversals: ReversalStore,
    private readonly clock: Clock,
  ) {}

  execute(): Promise<UnfinishedReversal[]> {
    return this.reversals.findStalled(new Date(this.clock.now().getTime() - STALLED_AFTER_MS));
  }
}
