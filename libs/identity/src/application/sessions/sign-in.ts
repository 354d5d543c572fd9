import { Clock, parseFields, ThrottledError, UnauthenticatedError } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { UNKNOWN_USER } from '../../domain/failed-sign-ins';
import { parsePassword } from '../../domain/password';
import { parseLoginEmail, type User } from '../../domain/user';
import { Secrets } from '../secrets';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { FailedSignInStore } from './failed-sign-in.store';
import { PasswordCheck } from './password-check';
import { Sessions, type SignedIn } from './sessions';

const REFUSAL = 'The email or the password is wrong';

interface SignInInput {
  readonly email: string;
  readonly password: string;
  /** What an earlier sign-in left in this browser. */
  readonly browserMark: string | null;
}

export class SignIn extends Command<SignedIn> {
  constructor(readonly input: SignInInput) {
    super();
  }
}

@CommandHandler(SignIn)
export class SignInHandler implements ICommandHandler<SignIn> {
  constructor(
    private readonly users: UserStore,
    private readonly sessions: Sessions,
    private readonly check: PasswordCheck,
    private readonly failures: FailedSignInStore,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: SignIn): Promise<SignedIn> {
    const { email, password } = parseFields({
      email: () => parseLoginEmail(input.email),
      password: () => parsePassword(input.password),
    });
    const found = await this.users.findByEmail(email);
    const hash = found?.passwordHash ?? null;
    // The user's own browsers are counted apart, so that a stranger cannot use up their tries.
    const subject = `${this.isKnownBrowser(found, input.browserMark) ? 'known' : 'unknown'}:${email}`;
    try {
      if (!(await this.check.passes(subject, password, hash)))
        throw new UnauthenticatedError(REFUSAL);
      return await this.start(email, hash);
    } catch (error) {
      if (error instanceof UnauthenticatedError || error instanceof ThrottledError)
        await this.failures.add(found?.id ?? UNKNOWN_USER, this.clock.now());
      throw error;
    }
  }

  @Transactional(USER_CHANGE)
  private async start(email: string, hash: string | null): Promise<SignedIn> {
    await this.users.lockAll();
    // A reset or a removal may have come while the password was being checked.
    const user = await this.users.findByEmail(email);
    if (user?.passwordHash !== hash) throw new UnauthenticatedError(REFUSAL);
    return this.sessions.start(user);
  }

  private isKnownBrowser(user: User | null, mark: string | null): boolean {
    if (!user?.passwordHash || mark === null) return false;
    return this.secrets.hash(mark) === this.secrets.hash(this.sessions.browserMarkOf(user));
  }
}
