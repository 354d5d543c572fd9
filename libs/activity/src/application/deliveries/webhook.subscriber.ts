import {
  BudgetLow,
  BudgetSpent,
  CreditNoteIssued,
  FundsLow,
  FundsSpent,
  InvoiceIssued,
  InvoiceOverdue,
  PaymentReceived,
} from '@adtill/billing';
import { Clock, IdGenerator, type IntegrationEvent } from '@adtill/kernel';
import { Subscribe, Transactional, type Subscriber } from '@adtill/platform';
import { deliveryOf } from '../../domain/delivery';
import { WebhookStore } from '../webhooks/webhook.store';
import { DeliveryStore } from './delivery.store';

export const SENT_TO_WEBHOOKS = [
  BudgetLow,
  BudgetSpent,
  FundsLow,
  FundsSpent,
  PaymentReceived,
  InvoiceIssued,
  InvoiceOverdue,
  CreditNoteIssued,
];

/** Queues each event for the webhooks that want it. */
@Subscribe({ name: 'webhooks', to: SENT_TO_WEBHOOKS })
export class WebhookSubscriber implements Subscriber {
  constructor(
    private readonly webhooks: WebhookStore,
    private readonly deliveries: DeliveryStore,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async handle(events: readonly IntegrationEvent[]): Promise<void> {
    const now = this.clock.now();
    const deliveries = (await this.webhooks.holdEnabled()).flatMap((webhook) =>
      events
        .filter(({ action }) => webhook.events.some((wanted) => wanted === action))
        .map((event) => deliveryOf(this.ids.next(), webhook.id, event, now)),
    );
    await this.deliveries.enqueue(deliveries);
  }
}
