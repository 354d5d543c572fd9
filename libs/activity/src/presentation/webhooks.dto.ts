import type { Values } from '@adtill/kernel';
import { CHOSEN_ID, Field, PageQuery } from '@adtill/platform';
import { bodyOf, DELIVERY_STATUSES, type Delivery, type DeliveryStatus } from '../domain/delivery';
import {
  DISABLED_REASONS,
  pauseEnd,
  WEBHOOK_EVENTS,
  type DisabledReason,
  type Webhook,
  type WebhookEvent,
} from '../domain/webhook';

class WebhookOptionsRequest {
  @Field('text', { optional: true, nullable: true }) description?: string | null;
  @Field(WEBHOOK_EVENTS, { optional: true, list: true, description: 'At first, all of them.' })
  events?: string[];
  @Field('boolean', { optional: true }) enabled?: boolean;
}

export class CreateWebhookRequest extends WebhookOptionsRequest {
  @Field('id', CHOSEN_ID) id?: string;
  @Field('text') url!: string;
}

export class ChangeWebhookRequest extends WebhookOptionsRequest {
  @Field('text', { optional: true }) url?: string;
}

export class WebhookResponse {
  @Field('id') id!: string;
  @Field('text') url!: string;
  @Field('text', { nullable: true }) description!: string | null;
  @Field(WEBHOOK_EVENTS, { list: true }) events!: readonly WebhookEvent[];
  @Field('boolean') enabled!: boolean;
  @Field(DISABLED_REASONS, {
    nullable: true,
    description: '`gone` if the receiver answered 410. Null unless Adtill itself disabled it.',
  })
  disabled_reason!: DisabledReason | null;
  @Field('instant', {
    nullable: true,
    description: 'The receiver asked for a pause, and its messages wait until then.',
  })
  paused_until!: string | null;
  @Field('integer', { description: 'Also the ETag.' }) version!: number;
  @Field('instant') created_at!: string;
}

export class CreatedWebhookResponse extends WebhookResponse {
  @Field('text', { description: 'Verifies signatures. Shown this once.' }) secret!: string;
}

export function showWebhook(webhook: Webhook, now: Date): Readonly<WebhookResponse> {
  const { id, url, description, events, enabled, disabledReason, createdAt } = webhook;
  return {
    id,
    url,
    description,
    events,
    enabled,
    disabled_reason: disabledReason,
    paused_until: pauseEnd(webhook, now)?.toISOString() ?? null,
    version: webhook.version,
    created_at: createdAt.toISOString(),
  };
}

export class DeliveryQuery extends PageQuery {
  @Field(DELIVERY_STATUSES, { optional: true }) status?: DeliveryStatus;
}

class AttemptResponse {
  @Field('instant') at!: string;
  @Field('integer') duration_ms!: number;
  @Field('integer', { nullable: true, description: 'Null if no answer came.' })
  status_code!: number | null;
  @Field('text', { nullable: true }) error!: string | null;
}

export class WebhookDeliveryResponse {
  @Field('id') id!: string;
  @Field('id') webhook_id!: string;
  @Field('id', { description: 'Sent as `webhook-id`. A replay keeps it.' }) message_id!: string;
  @Field('text') type!: string;
  @Field('json') body!: Values;
  @Field(DELIVERY_STATUSES) status!: DeliveryStatus;
  @Field(AttemptResponse, { list: true }) attempts!: AttemptResponse[];
  @Field('instant', { nullable: true }) next_attempt_at!: string | null;
  @Field('instant') created_at!: string;
}

export function showDelivery(delivery: Delivery): WebhookDeliveryResponse {
  return {
    id: delivery.id,
    webhook_id: delivery.webhookId,
    message_id: delivery.message.id,
    type: delivery.message.type,
    body: bodyOf(delivery.message),
    status: delivery.status,
    attempts: delivery.attempts.map(({ at, durationMs, statusCode, error }) => ({
      at,
      duration_ms: durationMs,
      status_code: statusCode,
      error,
    })),
    next_attempt_at: delivery.nextAttemptAt?.toISOString() ?? null,
    created_at: delivery.createdAt.toISOString(),
  };
}
