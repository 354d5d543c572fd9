import {
  Clock,
  ConflictError,
  ForbiddenError,
  NotFoundError,
  Outbox,
  type Caller,
  type Id,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { consentTo, parseTopUpTerms, type TopUpDraft } from '../../domain/auto-top-up';
import { consentGiven } from '../../domain/event-builders';
import { CardAcceptance } from '../card-acceptance';
import { SavedCardStore } from '../saved-card.store';
import { AutoTopUpStore } from './auto-top-up.store';
import { TopUpFacts } from './top-up-facts';

export class ConsentToTopUps extends Command<void> {
  constructor(
    readonly input: {
      readonly advertiserId: Id;
      readonly draft: TopUpDraft;
      readonly caller: Caller;
    },
  ) {
    super();
  }
}

@CommandHandler(ConsentToTopUps)
export class ConsentToTopUpsHandler implements ICommandHandler<ConsentToTopUps> {
  constructor(
    private readonly acceptance: CardAcceptance,
    private readonly cards: SavedCardStore,
    private readonly topUps: AutoTopUpStore,
    private readonly facts: TopUpFacts,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input: { advertiserId, draft, caller } }: ConsentToTopUps): Promise<void> {
    // An admin's key is how a marketplace passes on a consent that it took in its own pages.
    if (caller.advertiserId === null && caller.role !== 'admin')
      throw new ForbiddenError('Only the advertiser can consent to charges to its card');
    const account = await this.acceptance.getAccount(advertiserId);
    const { currency } = account;
    const terms = parseTopUpTerms(draft, currency);
    const mode = await this.acceptance.requireFor(account);
    await this.cards.lock(advertiserId);
    const card = await this.cards.find(advertiserId, mode);
    if (!card)
      throw new ConflictError(
        'no_saved_card',
        'Automatic top-up needs a saved card; first pay a checkout with save_card',
      );
    const [standing] = await this.facts.standings([advertiserId]);
    if (!standing) throw new NotFoundError('advertiser');

    const before = await this.topUps.find(advertiserId);
    const given = { advertiserId, currency, site: standing.site, ...terms, ...standing.counts };
    const after = consentTo(given, before, caller, this.clock.now());
    if (after === before) return;
    await this.topUps.put(after);
    await this.outbox.record(consentGiven(after, card));
  }
}
