import { AppError, UnavailableError } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { CorrectionLock } from '../../invoicing/application/correction-lock';
import { Ledger } from '../../ledger/application/ledger';
import { PreviewTokens } from '../../ledger/application/preview-tokens';
import { assertAsPreviewed } from '../../ledger/domain/preview';
import { isNarrow } from '../domain/booking';
import { assertSameReversal, previewOf, sumReversed, type Reversal } from '../domain/reversal';
import { stepsOf, type Step } from '../domain/steps';
import { sumChanges } from '../domain/total-change';
import { isBooked, type UnfinishedReversal } from '../domain/unfinished-reversal';
import { ReversalBooker } from './reversal-booker';
import { ReversalStore } from './reversal.store';
import { SelectedEventStore } from './selected-event.store';
import { SelectionCheck } from './selection-check';

export class ReversalSettings {
  /** The most events that are marked while the account is locked once. */
  readonly stepEvents: number = 2_000;
}

/** One at a time, so that they leave connections to other changes, and hold up no advertiser's queue. */
const BOOKING_QUEUE = {
  queueKey: 'wide reversals',
  busyMessage: 'Other large reversals are being booked',
};

interface RunOptions {
  /** For a reversal that is not stored yet. */
  readonly isNew?: boolean;
  readonly previewToken?: string;
  readonly stopping?: AbortSignal;
}

/**
 * Marks a reversal's events in short transactions, and books them all in one more. Once the first
 * has committed, the reversal is never given up. Any number of callers may work on it at once,
 * because an event takes one mark, and each step first looks whether the reference is booked.
 */
@Injectable()
export class ReversalSteps {
  constructor(
    private readonly settings: ReversalSettings,
    private readonly ledger: Ledger,
    private readonly corrections: CorrectionLock,
    private readonly reversals: ReversalStore,
    private readonly events: SelectedEventStore,
    private readonly check: SelectionCheck,
    private readonly booker: ReversalBooker,
    private readonly tokens: PreviewTokens,
  ) {}

  /** Gives what is booked under the reference in the end, which another request may have begun. */
  async finish(
    reversal: Reversal | UnfinishedReversal,
    options: RunOptions = {},
  ): Promise<Reversal> {
    if (isBooked(reversal)) return reversal;
    return this.finish(await this.run(reversal, options), { stopping: options.stopping });
  }

  /** What would be booked, unless another request has taken the reference. It keeps nothing. */
  async preview(reversal: UnfinishedReversal): Promise<Reversal | UnfinishedReversal> {
    const changes = this.events.previewChanges(reversal, this.settings.stepEvents);
    const previewed = await this.booker.preview(reversal, await sumChanges(changes));
    return (await this.findStored(reversal)) ?? previewed;
  }

  private async run(
    reversal: UnfinishedReversal,
    { isNew = false, previewToken, stopping }: RunOptions,
  ): Promise<Reversal | UnfinishedReversal> {
    const { id, position } = reversal;
    const { stepEvents: size } = this.settings;
    let hasBegun = !isNew;
    try {
      for await (const step of stepsOf(this.events.find(reversal, size), position, size)) {
        stopping?.throwIfAborted();
        const stored = await this.take(reversal, step, previewToken);
        if (isBooked(stored) || stored.id !== id) return stored;
        hasBegun = true;
      }
      stopping?.throwIfAborted();
      return await this.book(reversal);
    } catch (error) {
      // Earlier steps have committed, so a refusal would wrongly say that nothing was done.
      throw hasBegun && error instanceof AppError ? interrupted(error) : error;
    }
  }

  /** A reversal of one step is booked in it too, unless it touches many totals or invoices. */
  @Transactional({ idempotent: true })
  private async take(
    reversal: UnfinishedReversal,
    { eventIds, position, isLast }: Step,
    previewToken: string | undefined,
  ): Promise<Reversal | UnfinishedReversal> {
    const { account, context } = await this.ledger.lock(reversal.advertiserId);
    const stored = await this.findStored(reversal);
    if (stored && (isBooked(stored) || stored.id !== reversal.id)) return stored;
    // Events may have been archived since the request was checked. From here on, none are.
    if (!stored && account.state.archivedThrough)
      await this.check.assertReversible(account, reversal.selection);
    const changes = await this.events.mark(reversal, eventIds);
    if (stored || !isLast || !isNarrow(changes)) {
      await this.events.keepChanges(reversal, changes);
      await this.reversals.saveUnfinished({ ...reversal, position }, context.now);
      return reversal;
    }
    const booking = await this.booker.prepare(account, reversal, changes);
    const booked = await this.booker.book(account, reversal, booking, context);
    // Only a reversal of one transaction can still be refused.
    assertAsPreviewed(previewToken, this.tokens.of(previewOf(booked)));
    return booked;
  }

  /** Locks the account only once the credits are worked out. */
  @Transactional({ ...BOOKING_QUEUE, idempotent: true })
  private async book(reversal: UnfinishedReversal): Promise<Reversal> {
    await this.corrections.waitFor(reversal.advertiserId);
    const stored = await this.findStored(reversal);
    if (stored && isBooked(stored)) return stored;
    const changes = await this.events.markedChanges(reversal);
    const booking = await this.booker.prepareUnlocked(reversal, changes);
    const { account, context } = await this.ledger.lock(reversal.advertiserId);
    // Another caller's step may have found an event that was recorded at the very cut-off.
    if ((await this.events.countMarked(reversal)) !== sumReversed(booking.reversed).eventCount)
      throw new UnavailableError('contention', 'More events were marked meanwhile');
    await this.reversals.removeUnfinished(reversal);
    return this.booker.book(account, reversal, booking, context);
  }

  private async findStored(
    reversal: UnfinishedReversal,
  ): Promise<Reversal | UnfinishedReversal | null> {
    const stored = await this.reversals.findByReference(reversal.advertiserId, reversal.reference);
    if (stored) assertSameReversal(stored, reversal);
    return stored;
  }
}

function interrupted(cause: AppError): UnavailableError {
  const message =
    'The reversal was interrupted, and will finish by itself. Repeat it for its result';
  return new UnavailableError('outcome_unknown', message, { cause });
}
