import { Outbox, required, type Money } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { writingBack } from '../domain/event-builders';
import type { Invoice } from '../domain/invoice';
import { debtOf } from '../domain/settlement';
import {
  postWriteBack,
  recoveries,
  undoneRecoveries,
  writeBacksForNote,
  type PaymentPart,
  type WriteBackDraft,
} from '../domain/write-back';
import type { WriteOff } from '../domain/write-off';
import { Settlements } from './settlements';
import { WriteOffStore } from './write-off.store';

/** Undoes write-offs. The account must be locked, and the caller appends its postings. */
@Injectable()
export class WriteBacks {
  constructor(
    private readonly writeOffs: WriteOffStore,
    private readonly settlements: Settlements,
    private readonly outbox: Outbox,
  ) {}

  /** Call it before the payment is stored. Money that names no invoice recovers nothing. */
  async recover(account: Account, payment: PaymentPart, context: PostingContext): Promise<void> {
    const paid = await this.writtenOffInvoiceOf(payment);
    if (paid) await this.enter(account, recoveries(paid.writeOffs, payment, paid.due), context);
  }

  /** Call it after the void, card refund or dispute is stored. */
  async undoRecovery(
    account: Account,
    payment: PaymentPart,
    context: PostingContext,
  ): Promise<void> {
    const paid = await this.writtenOffInvoiceOf(payment);
    if (!paid) return;
    const drafts = undoneRecoveries(paid.writeOffs, payment, paid.due);
    await this.enter(account, drafts, context);
  }

  async forNotes(
    account: Account,
    notes: readonly Invoice[],
    context: PostingContext,
  ): Promise<void> {
    if (!(await this.writeOffs.hasAny(account.id))) return;
    for (const note of notes) {
      const { invoiceId } = required(note.credits, 'a credit note');
      const writeOffs = await this.writeOffs.ofInvoice(account.id, invoiceId);
      await this.enter(account, writeBacksForNote(writeOffs, note), context);
    }
  }

  async enter(
    account: Account,
    drafts: readonly WriteBackDraft[],
    context: PostingContext,
  ): Promise<void> {
    for (const draft of drafts) {
      const writeBack = postWriteBack(account, draft, context);
      await this.writeOffs.addWriteBack(writeBack);
      await this.outbox.record(writingBack(draft.writeOff, writeBack));
    }
  }

  private async writtenOffInvoiceOf({
    advertiserId,
    invoiceId,
  }: PaymentPart): Promise<{ writeOffs: WriteOff[]; due: Money } | null> {
    if (invoiceId === null) return null;
    const writeOffs = await this.writeOffs.ofInvoice(advertiserId, invoiceId);
    if (writeOffs.length === 0) return null;
    return { writeOffs, due: debtOf(await this.settlements.of(advertiserId), invoiceId).due };
  }
}
