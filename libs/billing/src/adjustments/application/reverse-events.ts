import { Clock, IdGenerator, UnavailableError, type Id } from '@adtill/kernel';
import { currentAuthor } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { PreviewTokens } from '../../ledger/application/preview-tokens';
import type { Account } from '../../ledger/domain/account';
import { assertAsPreviewed } from '../../ledger/domain/preview';
import {
  assertSameReversal,
  parseReversal,
  previewOf,
  type Reversal,
  type ReversalDraft,
  type ReversalRequest,
} from '../domain/reversal';
import { EventIdsHasher } from '../domain/selection';
import { isBooked, type UnfinishedReversal } from '../domain/unfinished-reversal';
import { ReversalSteps } from './reversal-steps';
import { ReversalStore } from './reversal.store';
import { SelectedEventStore } from './selected-event.store';
import { SelectionCheck } from './selection-check';

interface Reversed {
  readonly reversal: Reversal;
  readonly currency: string;
  readonly isRepeat: boolean;
  /** Only a dry run has one. */
  readonly previewToken?: string;
}

interface ReverseEventsInput {
  readonly advertiserId: Id;
  readonly draft: ReversalDraft;
  /** Gives the same answer, and keeps nothing. */
  readonly dryRun?: boolean;
  readonly previewToken?: string;
}

/** Answers when the whole reversal is booked. A large one takes many transactions. */
export class ReverseEvents extends Command<Reversed> {
  constructor(readonly input: ReverseEventsInput) {
    super();
  }
}

@CommandHandler(ReverseEvents)
export class ReverseEventsHandler implements ICommandHandler<ReverseEvents> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly reversals: ReversalStore,
    private readonly events: SelectedEventStore,
    private readonly check: SelectionCheck,
    private readonly steps: ReversalSteps,
    private readonly tokens: PreviewTokens,
    private readonly hasher: EventIdsHasher,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ReverseEvents): Promise<Reversed> {
    const { dryRun, previewToken } = input;
    const account = await this.accounts.get(input.advertiserId);
    const { currency } = account;
    const request = parseReversal(input.draft, account.calendar, this.hasher);
    const first = await this.reversals.findByReference(account.id, request.reference);
    if (first) {
      assertSameReversal(first, request);
      return this.repeat(first, currency, dryRun);
    }
    const planned = await this.plan(account, request);
    if (dryRun || previewToken !== undefined) {
      const previewed = await this.steps.preview(planned);
      if (!isBooked(previewed) || previewed.id !== planned.id)
        return this.repeat(previewed, currency, dryRun);
      const token = this.tokens.of(previewOf(previewed));
      assertAsPreviewed(previewToken, token);
      if (dryRun) return { reversal: previewed, currency, isRepeat: false, previewToken: token };
    }
    const reversal = await this.steps.finish(planned, { isNew: true, previewToken });
    return { reversal, currency, isRepeat: reversal.id !== planned.id };
  }

  private async repeat(
    first: Reversal | UnfinishedReversal,
    currency: string,
    dryRun = false,
  ): Promise<Reversed> {
    if (dryRun && !isBooked(first))
      throw new UnavailableError('busy', 'The reversal with this reference is still under way');
    return { reversal: await this.steps.finish(first), currency, isRepeat: true };
  }

  private async plan(account: Account, request: ReversalRequest): Promise<UnfinishedReversal> {
    const { selection } = request;
    await this.check.assertReversible(account, selection);
    return {
      ...request,
      id: this.ids.next(),
      advertiserId: account.id,
      author: currentAuthor(),
      startedAt: this.clock.now(),
      // From the events and not from this clock, which may be behind the one that recorded them.
      recordedThrough:
        'eventIds' in selection
          ? null
          : await this.events.lastRecordedAt(account.id, selection.campaignId),
      position: null,
    };
  }
}
