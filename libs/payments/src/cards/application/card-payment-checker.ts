import { Clock, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { CardToken } from '../domain/card';
import type { CardEntry } from '../domain/card-entry';
import {
  afterCheck,
  hasWaitingEntries,
  newClaim,
  withBookings,
  withReport,
  type CardPayment,
  type PaidReport,
  type StripeReport,
} from '../domain/card-payment';
import { cardPaymentFailed, cardPaymentNotBooked, cardSaved } from '../domain/event-builders';
import { CardPaymentStore } from './card-payment.store';
import { CardProcessor } from './card-processor';
import { EntryBooker } from './entry-booker';
import { SavedCardStore } from './saved-card.store';
import { TopUpCharger } from './top-ups/top-up-charger';
import { TopUpStopper } from './top-ups/top-up-stopper';

/**
 * Brings a payment up to date: asks Stripe, records the answer, and then has billing book it. No lock
 * is held across either call. Any step may be repeated, also by several instances at once.
 */
@Injectable()
export class CardPaymentChecker {
  constructor(
    private readonly processor: CardProcessor,
    private readonly charger: TopUpCharger,
    private readonly booker: EntryBooker,
    private readonly stopper: TopUpStopper,
    private readonly payments: CardPaymentStore,
    private readonly cards: SavedCardStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async check(known: CardPayment): Promise<CardPayment> {
    // What an earlier check left unbooked need not wait for Stripe, which may be away.
    if (hasWaitingEntries(known))
      await this.noteBookings(known, await this.booker.book(known), null);
    const report =
      known.kind === 'automatic' && known.status === 'pending'
        ? await this.charger.advance(known)
        : await this.processor.read(known);
    const { payment, replacedCard } = await this.noteReport(known, report);
    const checked = await this.noteBookings(
      payment,
      await this.booker.book(payment),
      known.notices,
    );
    if (replacedCard) await this.processor.forgetCard(replacedCard);
    return checked;
  }

  @Transactional({ idempotent: true })
  private async noteReport(
    { advertiserId, id }: CardPayment,
    report: StripeReport,
  ): Promise<{ payment: CardPayment; replacedCard: CardToken | null }> {
    const before = await this.payments.lock(advertiserId, id);
    const payment = withReport(before, report, this.clock.now());
    if (payment === before) return { payment, replacedCard: null };
    await this.payments.save(payment);
    if (report.state === 'failed') {
      await this.outbox.record(cardPaymentFailed(payment, report.message));
      if (payment.kind === 'automatic')
        await this.stopper.stop(advertiserId, 'declined', report.message);
    }
    // Top-ups stop before billing takes the money back, or the lower funds would trigger one.
    const claim = newClaim(before, payment);
    if (claim) await this.stopper.stop(advertiserId, claim);
    const savesCard = report.state === 'paid' && before.status !== 'paid' && payment.saveCard;
    return { payment, replacedCard: savesCard ? await this.saveCard(payment, report) : null };
  }

  /** Gives the card that is no longer needed. */
  private async saveCard(
    { advertiserId, mode }: CardPayment,
    { card, token, payment }: PaidReport,
  ): Promise<CardToken | null> {
    if (!card || !token) return null;
    await this.cards.lock(advertiserId);
    const before = await this.cards.find(advertiserId, null);
    const isOtherMode = before !== null && before.mode !== mode;
    // A consent that was given for a test card does not cover a real one.
    if (isOtherMode) await this.stopper.turnOff(advertiserId);
    else if (before && before.savedAt > payment.occurredAt) return token;
    const after = { advertiserId, mode, ...token, ...card, savedAt: payment.occurredAt };
    await this.cards.put(after);
    await this.outbox.record(cardSaved(before, after));
    return isOtherMode || before?.paymentMethodId === token.paymentMethodId ? null : before;
  }

  /** `noticesBefore` is null if Stripe has yet to be asked. */
  @Transactional({ idempotent: true })
  private async noteBookings(
    { advertiserId, id }: CardPayment,
    tried: readonly CardEntry[],
    noticesBefore: number | null,
  ): Promise<CardPayment> {
    const before = await this.payments.lock(advertiserId, id);
    const booked = withBookings(before, tried);
    const payment = noticesBefore === null ? booked : afterCheck(booked, noticesBefore);
    await this.payments.save(payment);
    if (payment.problem !== null && before.problem === null)
      await this.outbox.record(cardPaymentNotBooked(payment, payment.problem));
    return payment;
  }
}
