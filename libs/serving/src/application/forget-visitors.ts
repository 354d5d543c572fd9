import { Clock } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { VISITOR_WINDOW_MS } from '../domain/tracking-link';
import { LinkSpool } from './link-spool';
import { VisitorClickStore } from './visitor-click.store';

/** Removes the fingerprints that no longer hold a click back. */
export class ForgetVisitors extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(ForgetVisitors)
export class ForgetVisitorsHandler implements ICommandHandler<ForgetVisitors> {
  constructor(
    private readonly clicks: VisitorClickStore,
    private readonly spool: LinkSpool,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ForgetVisitors): Promise<void> {
    // A click in the spool has yet to be compared with those of the hour before it.
    const from = (await this.spool.backlog()).since ?? this.clock.now();
    await this.clicks.removeUpTo(new Date(from.getTime() - VISITOR_WINDOW_MS), input.stopping);
  }
}
