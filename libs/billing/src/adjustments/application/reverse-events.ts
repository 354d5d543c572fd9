import {
  Clock,
  IdGenerator,
  InvalidError,
  Outbox,
  Retryer,
  sum,
  Transactor,
  type Actor,
  type Id,
} from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { AccountStore } from '../../ledger/application/account.store';
import type { Account } from '../../ledger/domain/account';
import { reversalChange } from '../domain/changes';
import {
  assertSameReversal,
  parseReversal,
  type Reversal,
  type ReversalDraft,
  type Selection,
} from '../domain/reversal';
import { ReversalCredits } from './reversal-credits';
import { ReversalStore } from './reversal.store';

export interface ReverseEventsInput {
  readonly advertiserId: Id;
  readonly draft: ReversalDraft;
  readonly actor: Actor;
}

export interface Reversed {
  readonly reversal: Reversal;
  readonly currency: string;
  readonly isRepeat: boolean;
}

export class ReverseEvents extends Command<Reversed> {
  constructor(readonly input: ReverseEventsInput) {
    super();
  }
}

@CommandHandler(ReverseEvents)
export class ReverseEventsHandler implements ICommandHandler<ReverseEvents> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly campaigns: CampaignStore,
    private readonly reversals: ReversalStore,
    private readonly credits: ReversalCredits,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  execute({ input }: ReverseEvents): Promise<Reversed> {
    return this.retryer.run(
      () => this.transactor.run(() => this.reverse(input), { turn: input.advertiserId }),
      { idempotent: true },
    );
  }

  private async reverse({ advertiserId, draft, actor }: ReverseEventsInput): Promise<Reversed> {
    const request = parseReversal(draft);
    const account = await this.accounts.lock(advertiserId);
    const { currency } = account;
    const first = await this.reversals.findByReference(advertiserId, request.reference);
    if (first) {
      assertSameReversal(first, request);
      return { reversal: first, currency, isRepeat: true };
    }
    await this.assertKnown(account, request.selection);
    const id = this.ids.next();
    const now = this.clock.now();
    const reversed = await this.reversals.reverseEvents(advertiserId, request.selection, id);
    const cause = { ...request, id };
    const creditNoteIds = await this.credits.giveBack(account, cause, reversed, { actor, now });
    const reversal = {
      ...cause,
      advertiserId,
      eventCount: reversed.reduce((count, { eventCount }) => count + eventCount, 0),
      amount: sum(reversed, ({ cash, promo }) => cash + promo),
      promo: sum(reversed, ({ promo }) => promo),
      creditNoteIds,
      createdAt: now,
    };
    await this.reversals.add(reversal);
    await this.outbox.record(reversalChange(reversal, currency));
    return { reversal, currency, isRepeat: false };
  }

  private async assertKnown(account: Account, selection: Selection): Promise<void> {
    if ('campaignId' in selection) {
      await this.campaigns.getNamedFor(account, selection.campaignId, selection.to);
      return;
    }
    const unknown = await this.reversals.unknownEvents(account.id, selection.eventIds);
    if (unknown.length > 0) {
      throw InvalidError.field(
        'event_ids',
        `has ${unknown.length} that this advertiser has not, such as ${JSON.stringify(unknown[0])}`,
      );
    }
  }
}
