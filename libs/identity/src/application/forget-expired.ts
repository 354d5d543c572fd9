import { Clock } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { LinkStore } from './links/link.store';
import { AttemptStore } from './sessions/attempt.store';
import { SessionStore } from './sessions/session.store';
import { SignInLinkStore } from './sign-in-links/sign-in-link.store';

/** Deletes expired sessions, links and attempt counts. This only frees space, as reads ignore them. */
export class ForgetExpired extends Command<void> {}

@CommandHandler(ForgetExpired)
export class ForgetExpiredHandler implements ICommandHandler<ForgetExpired> {
  constructor(
    private readonly sessions: SessionStore,
    private readonly links: LinkStore,
    private readonly signInLinks: SignInLinkStore,
    private readonly attempts: AttemptStore,
    private readonly clock: Clock,
  ) {}

  async execute(): Promise<void> {
    for (const store of [this.sessions, this.links, this.signInLinks, this.attempts])
      await store.forgetExpired(this.clock.now());
  }
}
