import { eventsOf, type Id } from '@adtill/kernel';

const define = eventsOf('activity');

export type WebhookValues = {
  origin: string;
  description: string | null;
  events: readonly string[];
  enabled: boolean;
};
type Changed = WebhookValues & { url_changed?: true };
type Disabled = WebhookValues & { disabled_reason: string | null };
export const WebhookCreated = define<null, WebhookValues>('webhook.created');
export const WebhookChanged = define<WebhookValues, Changed>('webhook.changed');
export const WebhookDisabled = define<WebhookValues, Disabled>('webhook.disabled');
export const WebhookDeleted = define<WebhookValues, null>('webhook.deleted');

type ManualDelivery = { delivery_id: Id; message_id: Id; type: string };
export const WebhookTested = define<null, ManualDelivery>('webhook.tested');
export const WebhookReplayed = define<null, ManualDelivery>('webhook.replayed');

export const EmailResent = define<null, { kind: string; earlier_status: string }>('email.resent');
