import { ForbiddenError, InvalidError, parseFields, type Caller, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseNewPassword, parsePassword } from '../../domain/password';
import { userIdOf } from '../../domain/user';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { PasswordCheck } from './password-check';
import { PasswordHasher } from './password-hasher';
import { Sessions, type SignedIn } from './sessions';

interface ChangePasswordInput {
  readonly caller: Caller;
  readonly currentPassword: string;
  readonly newPassword: string;
}

export class ChangePassword extends Command<SignedIn> {
  constructor(readonly input: ChangePasswordInput) {
    super();
  }
}

@CommandHandler(ChangePassword)
export class ChangePasswordHandler implements ICommandHandler<ChangePassword> {
  constructor(
    private readonly users: UserStore,
    private readonly sessions: Sessions,
    private readonly check: PasswordCheck,
    private readonly hasher: PasswordHasher,
  ) {}

  async execute({ input }: ChangePassword): Promise<SignedIn> {
    const { currentPassword, newPassword } = parseFields({
      currentPassword: () => parsePassword(input.currentPassword),
      newPassword: () => parseNewPassword(input.newPassword),
    });
    const id = userIdOf(input.caller);
    if (id === null) throw new ForbiddenError('An API key has no password');
    const { passwordHash } = await this.users.get(id);
    if (!(await this.check.passes(`signed-in:${id}`, currentPassword, passwordHash)))
      throw wrongPassword();
    const newHash = await this.hasher.hash(newPassword);
    return this.replace(id, passwordHash, newHash);
  }

  @Transactional(USER_CHANGE)
  private async replace(id: Id, passwordHash: string | null, newHash: string): Promise<SignedIn> {
    await this.users.lockAll();
    const user = await this.users.get(id);
    if (user.passwordHash !== passwordHash) throw wrongPassword();
    return this.sessions.startWithNewPassword(user, newHash);
  }
}

function wrongPassword(): InvalidError {
  return InvalidError.field('current_password', 'is wrong');
}
