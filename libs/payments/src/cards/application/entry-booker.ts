import { BillingPort, type BookingResult } from '@adtill/billing';
import { Calendar, Clock, required, toDecimal, type Day } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { CardEntry } from '../domain/card-entry';
import type { CardPayment } from '../domain/card-payment';

/** Takes a payment's entries to billing, where each counts once however often it is sent. */
@Injectable()
export class EntryBooker {
  constructor(
    private readonly billing: BillingPort,
    private readonly clock: Clock,
  ) {}

  /** Gives the entries that were not yet booked, each with billing's answer. */
  async book(payment: CardPayment): Promise<CardEntry[]> {
    const unbooked = payment.entries.filter(({ state }) => state !== 'booked');
    if (unbooked.length === 0) return [];
    const [account] = await this.billing.getAccounts([payment.advertiserId]);
    const calendar = Calendar.of(account?.timeZone ?? 'UTC');
    const now = this.clock.now();
    const tried: CardEntry[] = [];
    for (const entry of unbooked) {
      // Stripe's clock may be ahead, and billing refuses a day in the future.
      const day = calendar.dayOf(entry.occurredAt < now ? entry.occurredAt : now);
      const result = required((await this.send(payment, entry, day))[0], 'billing’s answer');
      tried.push(
        result.status === 'refused'
          ? { ...entry, state: 'refused', refusal: result.detail }
          : { ...entry, state: 'booked', refusal: null },
      );
    }
    return tried;
  }

  private send(payment: CardPayment, entry: CardEntry, day: Day): Promise<BookingResult[]> {
    const { advertiserId, invoiceId, intentId, cardLabel: method } = payment;
    const { kind, reference, currency, reason } = entry;
    const money = { advertiserId, reference, amount: toDecimal(entry.amount), currency };
    if (kind === 'payment')
      return this.billing.bookPayments([
        { ...money, channel: 'card', receivedOn: day, invoiceId, method },
      ]);
    const paymentReference = required(intentId, 'the intent of a paid payment');
    return this.billing.bookCardAdjustments([
      { ...money, kind, paymentReference, date: day, reason },
    ]);
  }
}
