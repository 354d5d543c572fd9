import { Clock, Outbox, Retryer, Transactor } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ownChange } from '../../domain/changes';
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
    private readonly retryer: Retryer,
    private readonly transactor: Transactor,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  execute({ input }: SignOut): Promise<void> {
    const tokenHash = this.secrets.hash(input.token);
    return this.retryer.run(() => this.transactor.run(() => this.end(tokenHash)), {
      idempotent: true,
    });
  }

  private async end(tokenHash: string): Promise<void> {
    const user = await this.sessions.findUser(tokenHash, this.clock.now());
    await this.sessions.remove(tokenHash);
    if (user) await this.outbox.record(ownChange('signed_out', user));
  }
}
