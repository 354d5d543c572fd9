import { Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { SavedCard } from '../domain/card';
import { cardRemoved } from '../domain/event-builders';
import { CardAcceptance } from './card-acceptance';
import { CardProcessor } from './card-processor';
import { SavedCardStore } from './saved-card.store';
import { TopUpStopper } from './top-ups/top-up-stopper';

/** Forgets the saved card, and turns automatic top-up off. */
export class RemoveCard extends Command<void> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@CommandHandler(RemoveCard)
export class RemoveCardHandler implements ICommandHandler<RemoveCard> {
  constructor(
    private readonly acceptance: CardAcceptance,
    private readonly cards: SavedCardStore,
    private readonly stopper: TopUpStopper,
    private readonly processor: CardProcessor,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: RemoveCard): Promise<void> {
    const card = await this.remove(input);
    if (!card) await this.acceptance.getAccount(input.advertiserId);
    else if (card.mode === this.processor.mode) await this.processor.forgetCard(card);
  }

  @Transactional({ idempotent: true })
  private async remove({ advertiserId }: RemoveCard['input']): Promise<SavedCard | null> {
    await this.cards.lock(advertiserId);
    await this.stopper.turnOff(advertiserId);
    const card = await this.cards.remove(advertiserId);
    if (card) await this.outbox.record(cardRemoved(card));
    return card;
  }
}
