import { Clock, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import {
  assertUnexpired,
  parsePromoCredit,
  type PromoCreditDraft,
} from '../domain/movement-drafts';
import { MovementRecorder, type Entered } from './movement-recorder';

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
    private readonly recorder: MovementRecorder,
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
    const repeat = await this.recorder.findRepeat(account, facts);
    if (repeat) return repeat;
    assertUnexpired(facts);
    return this.recorder.enter(account, facts, { actor, now });
  }
}
