import { Clock } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { hasJustCharged, obstacleTo, stopReasonIn } from '../../domain/auto-top-up';
import { ageMs, type CardPayment, type StripeReport } from '../../domain/card-payment';
import { CardPaymentStore } from '../card-payment.store';
import { CardProcessor } from '../card-processor';
import { InstallationStore } from '../installation.store';
import { SavedCardStore } from '../saved-card.store';
import { AutoTopUpStore } from './auto-top-up.store';
import { TopUpFacts } from './top-up-facts';

/** After a longer outage the month or its limit may be another, so the decision is made anew. */
const CHARGE_WITHIN_MS = 15 * 60_000;

/**
 * Charges a saved card in two steps. The intent's id is committed before it is confirmed, and Stripe
 * lets an intent succeed only once. So nothing rests on idempotency keys, which expire after a day.
 */
@Injectable()
export class TopUpCharger {
  constructor(
    private readonly processor: CardProcessor,
    private readonly payments: CardPaymentStore,
    private readonly topUps: AutoTopUpStore,
    private readonly cards: SavedCardStore,
    private readonly facts: TopUpFacts,
    private readonly installation: InstallationStore,
    private readonly clock: Clock,
  ) {}

  /** Takes a pending top-up on from wherever it was left. */
  async advance(payment: CardPayment): Promise<StripeReport> {
    let { intentId } = payment;
    if (intentId === null) {
      if (!payment.token || !(await this.isStillWanted(payment))) return this.withdraw(payment);
      const marker = await this.installation.marker();
      const prepared = await this.processor.prepareCharge(payment, payment.token, marker);
      if ('refusal' in prepared) return { state: 'failed', message: prepared.refusal };
      intentId = await this.keepFirstIntent(payment, prepared.intentId);
      if (intentId === null) return { state: 'expired' };
    }
    const report = await this.processor.read({ sessionId: null, intentId });
    if (report.state !== 'unconfirmed') return report;
    return (await this.isStillWanted(payment))
      ? this.processor.confirmCharge(intentId)
      : this.processor.cancelCharge(intentId);
  }

  private async isStillWanted(payment: CardPayment): Promise<boolean> {
    const { advertiserId, mode, token } = payment;
    if (ageMs(payment, this.clock.now()) > CHARGE_WITHIN_MS) return false;
    const [standing] = await this.facts.standings([advertiserId]);
    const card = await this.cards.find(advertiserId, mode);
    const topUp = await this.topUps.find(advertiserId);
    if (!standing || topUp?.stopReason !== null || stopReasonIn(topUp, standing.counts))
      return false;
    if (obstacleTo(topUp, standing.funds, standing.site)) return false;
    return hasJustCharged(topUp) && card?.paymentMethodId === token?.paymentMethodId;
  }

  /** Another instance's intent, or one from before a crash, is never confirmed. Null if it is too late. */
  @Transactional({ idempotent: true })
  private async keepFirstIntent(
    { advertiserId, id }: CardPayment,
    intentId: string,
  ): Promise<string | null> {
    const payment = await this.payments.lock(advertiserId, id);
    if (payment.intentId !== null || payment.status !== 'pending') return payment.intentId;
    await this.payments.save({ ...payment, intentId });
    return intentId;
  }

  /** Ends a top-up that has no intent. One that another instance has just given an intent stays pending. */
  @Transactional({ idempotent: true })
  private async withdraw({ advertiserId, id }: CardPayment): Promise<StripeReport> {
    const payment = await this.payments.lock(advertiserId, id);
    if (payment.intentId !== null || payment.status !== 'pending') return { state: 'pending' };
    await this.payments.save({ ...payment, status: 'expired' });
    return { state: 'expired' };
  }
}
