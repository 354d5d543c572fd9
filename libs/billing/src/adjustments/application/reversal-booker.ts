import { Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { reversalChange } from '../domain/event-builders';
import { sumReversed, type Reversal } from '../domain/reversal';
import { reversedUsageOf } from '../domain/reversed-usage';
import { toKept } from '../domain/selection';
import type { TotalChange } from '../domain/total-change';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';
import { ReversalCredits } from './reversal-credits';
import { ReversalStore } from './reversal.store';
import { SelectedEventStore } from './selected-event.store';

/** Books a whole reversal from its sums, without reading an event. The account must be locked. */
@Injectable()
export class ReversalBooker {
  constructor(
    private readonly reversals: ReversalStore,
    private readonly events: SelectedEventStore,
    private readonly invoices: InvoiceStore,
    private readonly credits: ReversalCredits,
    private readonly outbox: Outbox,
  ) {}

  async book(
    account: Account,
    { id, advertiserId, reference, reason, selection }: UnfinishedReversal,
    changes: readonly TotalChange[],
    context: PostingContext,
  ): Promise<Reversal> {
    await this.events.applyChanges(account, changes);
    const cause = { id, advertiserId, reference, reason, selection: toKept(selection) };
    const reversed = reversedUsageOf(changes);
    const reversal = {
      ...cause,
      ...sumReversed(reversed),
      ...(await this.credits.giveBack(account, cause, reversed, context)),
      lastInvoiceCounter: (await this.invoices.lastNumbers('invoice', null)).counter ?? 0,
      createdAt: context.now,
    };
    await this.reversals.add(reversal);
    await this.outbox.record(reversalChange(reversal, account.currency));
    return reversal;
  }
}
