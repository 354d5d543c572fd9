import { Clock } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { VISITOR_WINDOW_MS } from '../../domain/serving/tracking-link';
import { VisitorClickStore } from './visitor-click.store';

/** Removes the fingerprints that no longer hold a click back. */
export class ForgetVisitors extends Command<void> {}

@CommandHandler(ForgetVisitors)
export class ForgetVisitorsHandler implements ICommandHandler<ForgetVisitors> {
  constructor(
    private readonly clicks: VisitorClickStore,
    private readonly clock: Clock,
  ) {}

  execute(): Promise<void> {
    return this.clicks.removeUpTo(new Date(this.clock.now().getTime() - VISITOR_WINDOW_MS));
  }
}
