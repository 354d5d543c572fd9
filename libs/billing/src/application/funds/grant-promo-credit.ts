import { Clock, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  assertUnexpired,
  parsePromoCredit,
  type PromoCreditDraft,
} from '../../domain/funds/movement-drafts';
import { AccountStore } from '../accounts/account.store';
import { Bookkeeper, type Entered } from './bookkeeper';

export interface GrantPromoCreditInput {
  readonly advertiserId: Id;
  readonly draft: PromoCreditDraft;
  readonly actor: Actor;
}

export class GrantPromoCredit extends Command<Entered> {
  constructor(readonly input: GrantPromoCreditInput) {
    super();
  }
}

@CommandHandler(GrantPromoCredit)
export class GrantPromoCreditHandler implements ICommandHandler<GrantPromoCredit> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly bookkeeper: Bookkeeper,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  execute({ input }: GrantPromoCredit): Promise<Entered> {
    return this.retryer.run(
      () => this.transactor.run(() => this.grant(input), { turn: input.advertiserId }),
      { idempotent: true },
    );
  }

  private async grant({ advertiserId, draft, actor }: GrantPromoCreditInput): Promise<Entered> {
    const account = await this.accounts.lock(advertiserId);
    const now = this.clock.now();
    const facts = parsePromoCredit(draft, account.currency, account.today(now));
    const repeat = await this.bookkeeper.findRepeat(account, facts);
    if (repeat) return repeat;
    assertUnexpired(facts);
    return this.bookkeeper.enter(account, facts, { actor, now });
  }
}
