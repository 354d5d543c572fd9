import type { Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import {
  assertUnexpired,
  parsePromoCredit,
  type PromoCreditDraft,
} from '../domain/movement-drafts';
import { MovementRecorder, type Entered } from './movement-recorder';

export class GrantPromoCredit extends Command<Entered> {
  constructor(readonly input: { readonly advertiserId: Id; readonly draft: PromoCreditDraft }) {
    super();
  }
}

@CommandHandler(GrantPromoCredit)
export class GrantPromoCreditHandler implements ICommandHandler<GrantPromoCredit> {
  constructor(
    private readonly ledger: Ledger,
    private readonly recorder: MovementRecorder,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: GrantPromoCredit): Promise<Entered> {
    const { advertiserId, draft } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    const facts = parsePromoCredit(draft, account.currency, account.today(context.now));
    const repeat = await this.recorder.findRepeat(account, facts);
    if (repeat) return repeat;
    assertUnexpired(facts);
    return this.recorder.enter(account, facts, context);
  }
}
