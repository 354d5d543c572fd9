import { Clock, optional, Retryer, type Caller } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { callerOfUser } from '../../domain/user';
import { Secrets } from '../secrets';
import { SessionStore } from './session.store';

export class AuthenticateSession extends Query<Caller | null> {
  constructor(readonly input: { readonly token: string }) {
    super();
  }
}

@QueryHandler(AuthenticateSession)
export class AuthenticateSessionHandler implements IQueryHandler<AuthenticateSession> {
  constructor(
    private readonly sessions: SessionStore,
    private readonly secrets: Secrets,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: AuthenticateSession): Promise<Caller | null> {
    const hash = this.secrets.hash(input.token);
    const user = await this.retryer.run(() => this.sessions.findUser(hash, this.clock.now()), {
      idempotent: true,
    });
    return optional(user, callerOfUser);
  }
}
