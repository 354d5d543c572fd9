import { BillingPort, type BookingResult } from '@adtill/billing';
import { Clock, formatMoney, required, UnavailableError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { isUnsettled, referenceOf, type BankLine, type Part } from '../domain/bank-line';
import { BankStore } from './bank.store';

/** After this many in a row, billing is away, and not just busy with one advertiser. */
const MAX_FAILURES = 3;
const METHOD = 'Bank transfer';

/**
 * Has billing do what a line's parts say. They are committed first, and billing counts each once,
 * so this can be repeated after any crash, also where billing is another service.
 */
@Injectable()
export class LineSettler {
  constructor(
    private readonly store: BankStore,
    private readonly billing: BillingPort,
    private readonly clock: Clock,
  ) {}

  /** Gives how many are not done in time, or while billing is away. `SettleLines` finishes those. */
  async settleAll(ids: readonly Id[], waitMs: number, stopping?: AbortSignal): Promise<number> {
    const deadline = this.clock.now().getTime() + waitMs;
    let [left, failures] = [ids.length, 0];
    for (const id of ids) {
      stopping?.throwIfAborted();
      failures = (await this.settle(id)) ? 0 : failures + 1;
      if (failures === 0) left--;
      if (failures === MAX_FAILURES || this.clock.now().getTime() >= deadline) break;
    }
    return left;
  }

  /** False if it must be tried again. */
  async settle(id: Id): Promise<boolean> {
    try {
      // A line that billing refuses takes a second step, which voids its other parts.
      if (isUnsettled(await this.step({ id }))) await this.step({ id });
      return true;
    } catch (error) {
      if (error instanceof UnavailableError) return false;
      throw error;
    }
  }

  @Transactional({ idempotent: true })
  private async step({ id }: { id: Id }): Promise<BankLine> {
    const line = await this.store.lock(id);
    if (!isUnsettled(line)) return line;
    const isBooking = line.status === 'booking';
    const changed = await (isBooking ? this.book(line) : this.takeBack(line));
    const settled = { ...changed, updatedAt: this.clock.now() };
    await (isBooking ? this.store.confirm(settled) : this.store.save(settled));
    return settled;
  }

  private async book(line: BankLine): Promise<BankLine> {
    const asked = line.parts.filter(({ kind }) => kind !== 'recorded');
    const results = await (line.amount < 0n
      ? this.void(asked, `Sent back by the bank on ${line.date}`)
      : this.billing.bookPayments(
          asked.map((part) => ({
            advertiserId: part.advertiserId,
            channel: 'bank',
            amount: formatMoney(part.paymentAmount, part.paymentCurrency),
            currency: part.paymentCurrency,
            reference: referenceOf(part),
            receivedOn: line.date,
            invoiceId: part.invoiceId,
            method: METHOD,
          })),
        ));
    const parts = line.parts.map((part) => {
      const result = results[asked.indexOf(part)];
      return result && result.status !== 'refused' ? { ...part, paymentId: result.id } : part;
    });
    const refusal = results.find((result) => result.status === 'refused');
    return refusal
      ? { ...line, parts, status: 'reopening', doubt: 'refused', note: refusal.detail }
      : { ...line, parts, status: 'booked' };
  }

  private async takeBack(line: BankLine): Promise<BankLine> {
    const made = line.parts.filter(({ kind, paymentId }) => kind === 'new' && paymentId !== null);
    const results = await this.void(made, line.note ?? METHOD);
    const refusal = results.find((result) => result.status === 'refused');
    if (refusal) throw new Error(`Billing keeps a payment of line ${line.id}: ${refusal.detail}`);
    return { ...line, parts: [], status: 'unmatched' };
  }

  private void(parts: readonly Part[], reason: string): Promise<BookingResult[]> {
    return this.billing.voidPayments(
      parts.map(({ advertiserId, paymentId }) => ({
        advertiserId,
        id: required(paymentId, 'a payment to void'),
        reason,
      })),
    );
  }
}
