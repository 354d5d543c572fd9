import type { Id, Money } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Mode, SavedCard } from '../domain/card';
import { isPayableByCard, minimumCharge } from '../domain/card-amounts';
import { CardAcceptance } from './card-acceptance';
import { SavedCardStore } from './saved-card.store';

export interface CardView {
  /** Null if this advertiser cannot pay by card. */
  readonly mode: Mode | null;
  readonly currency: string;
  readonly minimum: Money;
  readonly saved: SavedCard | null;
}

export class GetCard extends Query<CardView> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@QueryHandler(GetCard)
export class GetCardHandler implements IQueryHandler<GetCard> {
  constructor(
    private readonly acceptance: CardAcceptance,
    private readonly cards: SavedCardStore,
  ) {}

  async execute({ input: { advertiserId } }: GetCard): Promise<CardView> {
    const { currency } = await this.acceptance.getAccount(advertiserId);
    const mode = isPayableByCard(currency) ? await this.acceptance.mode() : null;
    const saved = await this.cards.find(advertiserId, mode);
    return { mode, currency, minimum: minimumCharge(currency), saved };
  }
}
