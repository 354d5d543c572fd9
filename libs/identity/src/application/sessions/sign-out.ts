import { Clock, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { aboutUser, byThemselves } from '../../domain/event-builders';
import { UserSignedOut } from '../../identity.events';
import { Secrets } from '../secrets';
import { SessionStore } from './session.store';

export class SignOut extends Command<void> {
  constructor(readonly input: { readonly token: string }) {
    super();
  }
}

@CommandHandler(SignOut)
export class SignOutHandler implements ICommandHandler<SignOut> {
  constructor(
    private readonly sessions: SessionStore,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: SignOut): Promise<void> {
    const tokenHash = this.secrets.hash(input.token);
    const user = await this.sessions.findUser(tokenHash, this.clock.now());
    await this.sessions.remove(tokenHash);
    if (user) await this.outbox.record(byThemselves(user, UserSignedOut.create(aboutUser(user))));
  }
}
