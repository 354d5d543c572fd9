import type { Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CardAcceptance } from '../card-acceptance';
import { TopUpStopper } from './top-up-stopper';

/** Withdraws the consent. That works even while billing or Stripe is away. */
export class TurnOffTopUps extends Command<void> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@CommandHandler(TurnOffTopUps)
export class TurnOffTopUpsHandler implements ICommandHandler<TurnOffTopUps> {
  constructor(
    private readonly stopper: TopUpStopper,
    private readonly acceptance: CardAcceptance,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input: { advertiserId } }: TurnOffTopUps): Promise<void> {
    const wasOn = await this.stopper.turnOff(advertiserId);
    if (!wasOn) await this.acceptance.getAccount(advertiserId);
  }
}
