import {
  Clock,
  IdGenerator,
  InvalidError,
  optional,
  Outbox,
  parseFields,
  parseName,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { byThemselves, userChange } from '../../domain/event-builders';
import { parseToken } from '../../domain/link';
import { parseNewPassword } from '../../domain/password';
import { changeUser, createUser, parseLoginEmail, type User } from '../../domain/user';
import { PasswordHasher } from '../sessions/password-hasher';
import { Sessions, type SignedIn } from '../sessions/sessions';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { Links } from './links';

interface Person {
  readonly email: string | null;
  readonly name: string | null;
}

interface RedeemLinkInput extends Person {
  readonly token: string;
  readonly password: string;
}

export class RedeemLink extends Command<SignedIn> {
  constructor(readonly input: RedeemLinkInput) {
    super();
  }
}

@CommandHandler(RedeemLink)
export class RedeemLinkHandler implements ICommandHandler<RedeemLink> {
  constructor(
    private readonly links: Links,
    private readonly sessions: Sessions,
    private readonly hasher: PasswordHasher,
    private readonly users: UserStore,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: RedeemLink): Promise<SignedIn> {
    const { token, password, ...person } = parseFields({
      token: () => parseToken(input.token),
      password: () => parseNewPassword(input.password),
      email: () => optional(input.email, parseLoginEmail),
      name: () => optional(input.name, parseName),
    });
    // The link is checked before the slow hash, so that a stranger cannot cause one, and again in
    // `redeem`.
    await this.links.open(token);
    const passwordHash = await this.hasher.hash(password);
    return this.redeem(token, person, passwordHash);
  }

  @Transactional(USER_CHANGE)
  private async redeem(token: string, person: Person, passwordHash: string): Promise<SignedIn> {
    await this.users.lockAll();
    const { user } = await this.links.open(token);
    const joined = user ? confirmed(user, person) : this.firstAdmin(person);
    await this.outbox.record(byThemselves(joined, userChange(user, joined)));
    return this.sessions.startWithNewPassword(joined, passwordHash);
  }

  private firstAdmin(person: Person): User {
    const named = parseFields({
      email: () => parseLoginEmail(person.email),
      name: () => parseName(person.name),
    });
    return createUser(
      this.ids.next(),
      { ...named, role: 'admin', advertiserId: null },
      this.clock.now(),
    );
  }
}

function confirmed(user: User, { email, name }: Person): User {
  if (email !== null && email !== user.email)
    throw InvalidError.field('email', 'can be changed only by an admin');
  return name === null ? user : changeUser(user, { name });
}
