import { Clock, IdGenerator, sameFields } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { newCardPayment, type CardPayment } from '../domain/card-payment';
import { CardPaymentStore } from './card-payment.store';
import type { Notice } from './card-processor';
import { InstallationStore } from './installation.store';

/** Finds the payment that a notice is about, and has it checked. */
@Injectable()
export class NoticeRouter {
  constructor(
    private readonly payments: CardPaymentStore,
    private readonly installation: InstallationStore,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  /** Null if it is about none of this installation's payments. */
  async route(notice: Notice, checkAt: Date): Promise<CardPayment | null> {
    const payment = (await this.find(notice)) ?? (await this.recover(notice));
    if (!payment) return null;
    await this.payments.noteNotice(payment, checkAt);
    return this.payments.find(payment.id);
  }

  private async find({ intentId, origin }: Notice): Promise<CardPayment | null> {
    const byIntent = intentId === null ? null : await this.payments.findByIntent(intentId);
    // A checkout gets its intent only as it is paid.
    if (byIntent || origin?.request.kind !== 'checkout') return byIntent;
    return this.payments.find(origin.request.id);
  }

  /**
   * A database that was restored from a backup lacks the latest payments, which Stripe still knows.
   * If it lacks the advertiser too, billing refuses the money, and finance sees that as a problem.
   */
  private async recover({ intentId, origin, saysPaid }: Notice): Promise<CardPayment | null> {
    if (!saysPaid || intentId === null || origin === null) return null;
    const { marker, request } = origin;
    if (!sameFields(marker, await this.installation.marker())) return null;
    // A top-up gets a new id, because the backup may hold it from before it had its intent.
    const id = request.kind === 'checkout' ? request.id : this.ids.next();
    await this.payments.addIfNew({
      ...newCardPayment({ ...request, id }, this.clock.now()),
      intentId,
    });
    return this.find({ intentId, origin, saysPaid });
  }
}
