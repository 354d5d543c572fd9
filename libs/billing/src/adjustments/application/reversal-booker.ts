import { Clock, IdGenerator, Outbox, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { AccountStore } from '../../ledger/application/account.store';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { needsNote, returnedBy, type Booking } from '../domain/booking';
import { reversalChange } from '../domain/event-builders';
import { sumReversed, type Reversal } from '../domain/reversal';
import { reversedUsageOf } from '../domain/reversed-usage';
import { toKept } from '../domain/selection';
import type { TotalChange } from '../domain/total-change';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';
import { ReversalCredits } from './reversal-credits';
import { ReversalStore } from './reversal.store';
import { SelectedEventStore } from './selected-event.store';

/** Books a whole reversal from its sums, without reading an event. */
@Injectable()
export class ReversalBooker {
  constructor(
    private readonly accounts: AccountStore,
    private readonly reversals: ReversalStore,
    private readonly events: SelectedEventStore,
    private readonly invoices: InvoiceStore,
    private readonly credits: ReversalCredits,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  /** It reads every line of the invoices that are credited, which is most of a booking's time. */
  async prepare(
    account: Account,
    reversal: UnfinishedReversal,
    changes: readonly TotalChange[],
  ): Promise<Booking> {
    const credits = await this.credits.workOut(account, reversal, reversedUsageOf(changes));
    return { ...credits, changes };
  }

  /** It stays right only while the `CorrectionLock` is held. */
  async prepareUnlocked(
    reversal: UnfinishedReversal,
    changes: readonly TotalChange[],
  ): Promise<Booking> {
    const account = await this.accounts.get(reversal.advertiserId);
    await this.events.awaitCommits(account.id);
    return this.prepare(account, reversal, changes);
  }

  /** The account must be locked. */
  async book(
    account: Account,
    reversal: UnfinishedReversal,
    booking: Booking,
    context: PostingContext,
  ): Promise<Reversal> {
    await this.events.applyChanges(account, booking.changes);
    const noteIds = await this.credits.giveBack(account, reversal, booking, context);
    const booked = await this.resultOf(reversal, booking, noteIds, context.now);
    await this.reversals.add(booked);
    await this.outbox.record(reversalChange(booked, account.currency));
    return booked;
  }

  /** What `book` would give. It takes no lock and writes nothing. */
  async preview(reversal: UnfinishedReversal, changes: readonly TotalChange[]): Promise<Reversal> {
    const booking = await this.prepareUnlocked(reversal, changes);
    const noteIds = booking.creditings.filter(needsNote).map(() => this.ids.next());
    return this.resultOf(reversal, booking, noteIds, this.clock.now());
  }

  private async resultOf(
    { id, advertiserId, reference, reason, selection }: UnfinishedReversal,
    booking: Booking,
    creditNoteIds: readonly Id[],
    createdAt: Date,
  ): Promise<Reversal> {
    return {
      id,
      advertiserId,
      reference,
      reason,
      selection: toKept(selection),
      ...sumReversed(booking.reversed),
      returned: returnedBy(booking),
      creditNoteIds,
      lastInvoiceCounter: (await this.invoices.lastNumbers('invoice', null)).counter ?? 0,
      createdAt,
    };
  }
}
