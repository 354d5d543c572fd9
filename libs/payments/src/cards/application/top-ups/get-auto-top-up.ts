import { NotFoundError, type Id, type Money } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  decideTopUp,
  stopped,
  stopReasonIn,
  withFunds,
  type AutoTopUp,
  type WaitingReason,
} from '../../domain/auto-top-up';
import { CardProcessor } from '../card-processor';
import { CardPaymentStore } from '../card-payment.store';
import { SavedCardStore } from '../saved-card.store';
import { AutoTopUpStore } from './auto-top-up.store';
import { TopUpFacts } from './top-up-facts';

export interface AutoTopUpView {
  readonly currency: string;
  readonly topUp: AutoTopUp | null;
  readonly chargedThisMonth: Money;
  /** Why the card is not charged although funds are below the line. */
  readonly waiting: WaitingReason | null;
}

export class GetAutoTopUp extends Query<AutoTopUpView> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@QueryHandler(GetAutoTopUp)
export class GetAutoTopUpHandler implements IQueryHandler<GetAutoTopUp> {
  constructor(
    private readonly topUps: AutoTopUpStore,
    private readonly cards: SavedCardStore,
    private readonly payments: CardPaymentStore,
    private readonly facts: TopUpFacts,
    private readonly processor: CardProcessor,
  ) {}

  async execute({ input: { advertiserId } }: GetAutoTopUp): Promise<AutoTopUpView> {
    const [standing] = await this.facts.standings([advertiserId]);
    if (!standing) throw new NotFoundError('advertiser');
    const { account, funds, counts, site } = standing;
    const usage = await this.facts.usage(standing);
    const view = {
      currency: account.currency,
      chargedThisMonth: usage.chargedThisMonth,
      waiting: null,
    };
    const card = await this.cards.find(advertiserId, this.processor.mode);
    const topUp = card && (await this.topUps.find(advertiserId));
    if (!card || topUp?.stopReason !== null) return { ...view, topUp };

    // The job may not have come to it yet.
    const stopReason = stopReasonIn(topUp, counts);
    if (stopReason) return { ...view, topUp: stopped(topUp, stopReason, null) };
    if (await this.payments.hasUnsettled(advertiserId, card.mode)) return { ...view, topUp };
    const decision = decideTopUp(withFunds(topUp, funds), funds, usage, site);
    const waiting = decision === 'charge' || decision === 'enough_funds' ? null : decision;
    return { ...view, topUp, waiting };
  }
}
