import { Retryer } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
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
  ) {}

  execute({ input }: SignOut): Promise<void> {
    return this.retryer.run(() => this.sessions.remove(this.secrets.hash(input.token)), {
      idempotent: true,
    });
  }
}
