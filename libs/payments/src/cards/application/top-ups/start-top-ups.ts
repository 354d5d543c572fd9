import { Clock, IdGenerator, indexBy, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  afterCharging,
  decideTopUp,
  isUnspent,
  obstacleTo,
  stopReasonIn,
  withFunds,
  type AutoTopUp,
} from '../../domain/auto-top-up';
import type { Mode, SavedCard } from '../../domain/card';
import { newCardPayment } from '../../domain/card-payment';
import { cardPaymentStarted, limitReached } from '../../domain/event-builders';
import { CardAcceptance } from '../card-acceptance';
import { CardPaymentStore } from '../card-payment.store';
import { InstallationStore } from '../installation.store';
import { READ_EVENTS_EVERY_MS } from '../read-missed-notices';
import { SavedCardStore } from '../saved-card.store';
import { AutoTopUpStore } from './auto-top-up.store';
import { TopUpFacts, type Standing } from './top-up-facts';
import { TopUpStopper } from './top-up-stopper';

const PAGE_SIZE = 500;

/** Decides whose card is to be charged, and leaves a pending payment for each. `TopUpCharger` charges it. */
export class StartTopUps extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(StartTopUps)
export class StartTopUpsHandler implements ICommandHandler<StartTopUps> {
  constructor(
    private readonly acceptance: CardAcceptance,
    private readonly installation: InstallationStore,
    private readonly topUps: AutoTopUpStore,
    private readonly cards: SavedCardStore,
    private readonly payments: CardPaymentStore,
    private readonly facts: TopUpFacts,
    private readonly stopper: TopUpStopper,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: StartTopUps): Promise<void> {
    const mode = await this.acceptance.mode();
    if (mode === null || !(await this.hasReadRecentEvents())) return;
    let page = await this.topUps.listActive(null, PAGE_SIZE);
    while (page.length > 0) {
      const ids = page.map(({ advertiserId }) => advertiserId);
      const standings = indexBy(
        await this.facts.standings(ids),
        ({ account }) => account.advertiserId,
      );
      for (const topUp of page) {
        input.stopping.throwIfAborted();
        const { advertiserId } = topUp;
        const standing = standings.get(advertiserId);
        if (standing && deservesReview(topUp, standing)) await this.review({ advertiserId, mode });
      }
      page = await this.topUps.listActive(ids.at(-1) ?? null, PAGE_SIZE);
    }
  }

  /** After an outage or a restore, a dispute or an earlier top-up may be waiting among them. */
  private async hasReadRecentEvents(): Promise<boolean> {
    const last = await this.installation.lastReading();
    if (!last?.isWithPresentKey) return false;
    return this.clock.now().getTime() - last.at.getTime() < 2 * READ_EVENTS_EVERY_MS;
  }

  @Transactional({ idempotent: true })
  private async review({ advertiserId, mode }: { advertiserId: Id; mode: Mode }): Promise<void> {
    await this.cards.lock(advertiserId);
    const consent = await this.topUps.find(advertiserId);
    const card = await this.cards.find(advertiserId, mode);
    if (consent?.stopReason !== null || !card) return;
    const isBusy = await this.payments.hasUnsettled(advertiserId, mode);
    // Read last, so that the funds include every top-up that has ended, on whichever instance.
    const [standing] = await this.facts.standings([advertiserId]);
    if (!standing) return;
    const stopReason = stopReasonIn(consent, standing.counts);
    if (stopReason) return this.stopper.stop(advertiserId, stopReason);
    if (isBusy) return;

    const { funds, month, site } = standing;
    let topUp = withFunds(consent, funds);
    const decision = decideTopUp(topUp, funds, await this.facts.usage(standing), site);
    if (decision === 'charge') {
      await this.start(topUp, card);
      topUp = afterCharging(topUp, funds);
    } else if (decision === 'monthly_limit' && topUp.limitNoticeMonth !== month) {
      await this.outbox.record(limitReached(topUp, month));
      topUp = { ...topUp, limitNoticeMonth: month };
    }
    if (topUp !== consent) await this.topUps.put(topUp);
  }

  private async start(
    { advertiserId, amount, currency }: AutoTopUp,
    card: SavedCard,
  ): Promise<void> {
    const { mode, customerId, paymentMethodId, label } = card;
    const now = this.clock.now();
    const money = { advertiserId, amount, currency, invoiceId: null, saveCard: false };
    const payment = {
      ...newCardPayment({ id: this.ids.next(), kind: 'automatic', mode, ...money }, now),
      token: { customerId, paymentMethodId },
      cardLabel: label,
      checkAt: now,
    };
    await this.payments.addIfNew(payment);
    await this.outbox.record(cardPaymentStarted(payment));
  }
}

/** Spares most advertisers a transaction in each run. `review` reads everything again under the lock. */
function deservesReview(topUp: AutoTopUp, { funds, counts, month, site }: Standing): boolean {
  if (stopReasonIn(topUp, counts) !== null || withFunds(topUp, funds) !== topUp) return true;
  const isHeldBack = isUnspent(topUp, funds) || topUp.limitNoticeMonth === month;
  return obstacleTo(topUp, funds, site) === null && !isHeldBack;
}
