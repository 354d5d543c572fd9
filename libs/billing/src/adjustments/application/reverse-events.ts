import { IdGenerator, InvalidError, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { Ledger } from '../../ledger/application/ledger';
import { PreviewTokens } from '../../ledger/application/preview-tokens';
import type { Account } from '../../ledger/domain/account';
import { assertAsPreviewed } from '../../ledger/domain/preview';
import { reversalChange } from '../domain/event-builders';
import {
  assertSameReversal,
  parseReversal,
  previewOf,
  sumReversed,
  type Reversal,
  type ReversalDraft,
} from '../domain/reversal';
import type { Selection } from '../domain/selection';
import { ReversalCredits } from './reversal-credits';
import { ReversalStore } from './reversal.store';

export interface Reversed {
  readonly reversal: Reversal;
  readonly currency: string;
  readonly isRepeat: boolean;
  /** Only a dry run has one. */
  readonly previewToken?: string;
}

export interface ReverseEventsInput {
  readonly advertiserId: Id;
  readonly draft: ReversalDraft;
  /** Gives the same answer, and keeps nothing. */
  readonly dryRun?: boolean;
  readonly previewToken?: string;
}

export class ReverseEvents extends Command<Reversed> {
  constructor(readonly input: ReverseEventsInput) {
    super();
  }
}

@CommandHandler(ReverseEvents)
export class ReverseEventsHandler implements ICommandHandler<ReverseEvents> {
  constructor(
    private readonly ledger: Ledger,
    private readonly campaigns: CampaignStore,
    private readonly reversals: ReversalStore,
    private readonly credits: ReversalCredits,
    private readonly ids: IdGenerator,
    private readonly outbox: Outbox,
    private readonly tokens: PreviewTokens,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: ReverseEvents): Promise<Reversed> {
    const { advertiserId, draft } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    const request = parseReversal(draft, account.calendar);
    const { currency } = account;
    const first = await this.reversals.findByReference(advertiserId, request.reference);
    if (first) {
      assertSameReversal(first, request);
      return { reversal: first, currency, isRepeat: true };
    }
    await this.assertKnown(account, request.selection, context.now);
    const id = this.ids.next();
    const reversed = await this.reversals.reverseEvents(advertiserId, request.selection, id);
    const cause = { ...request, id };
    const givenBack = await this.credits.giveBack(account, cause, reversed, context);
    const reversal = {
      ...cause,
      advertiserId,
      ...sumReversed(reversed),
      ...givenBack,
      createdAt: context.now,
    };
    const token = this.tokens.of(previewOf(reversal));
    assertAsPreviewed(input.previewToken, token);
    await this.reversals.add(reversal);
    await this.outbox.record(reversalChange(reversal, currency));
    return { reversal, currency, isRepeat: false, previewToken: input.dryRun ? token : undefined };
  }

  private async assertKnown(account: Account, selection: Selection, now: Date): Promise<void> {
    if ('campaignId' in selection) {
      await this.campaigns.getNamedFor(account, selection.campaignId, account.today(now));
      return;
    }
    const unknown = await this.reversals.unknownEvents(account.id, selection.eventIds);
    if (unknown.length > 0) {
      throw InvalidError.field(
        'event_ids',
        `must all be events of this advertiser, but ${JSON.stringify(unknown[0])} is not${unknown.length > 1 ? `, nor are ${unknown.length - 1} more` : ''}`,
      );
    }
  }
}
