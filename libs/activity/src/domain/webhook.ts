import {
  ConflictError,
  hasSameValues,
  InvalidError,
  optional,
  parseChoice,
  parseFields,
  parseName,
  parseWebAddress,
  patched,
  type EventFacts,
  type Id,
} from '@adtill/kernel';
import type { WebhookValues } from '../activity.events';

/** The integration events that are sent to receivers. */
export const WEBHOOK_EVENTS = [
  'campaign.budget_low',
  'campaign.budget_spent',
  'funds.low',
  'funds.spent',
  'payment.received',
  'invoice.issued',
  'invoice.overdue',
  'credit_note.issued',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

const MAX_WEBHOOKS = 20;

/** Why Adtill itself disabled a webhook. `gone` means that the receiver answered 410. */
export const DISABLED_REASONS = ['gone'] as const;
export type DisabledReason = (typeof DISABLED_REASONS)[number];

interface WebhookSettings {
  readonly url: string;
  readonly description: string | null;
  readonly events: readonly WebhookEvent[];
  readonly enabled: boolean;
}

export interface WebhookPatch extends Partial<Omit<WebhookSettings, 'events'>> {
  readonly events?: readonly string[];
}

export interface Webhook extends WebhookSettings {
  readonly id: Id;
  /** Signing needs the secret itself, so it is kept. */
  readonly secret: string;
  /** Null while it is enabled, and if a person disabled it. */
  readonly disabledReason: DisabledReason | null;
  /** The receiver asked to be sent nothing before this time, which may have passed. */
  readonly pausedUntil: Date | null;
  /** Rises with each change of its settings, and not with a pause. */
  readonly version: number;
  readonly createdAt: Date;
}

export function createWebhook(
  id: Id,
  draft: WebhookPatch & { readonly url: string },
  secret: string,
  now: Date,
): Webhook {
  const defaults = { url: draft.url, description: null, events: WEBHOOK_EVENTS, enabled: true };
  const state = { disabledReason: null, pausedUntil: null, version: 1 };
  const created = reviseWebhook({ id, secret, createdAt: now, ...defaults, ...state }, draft);
  return { ...created, ...state };
}

export function reviseWebhook(webhook: Webhook, patch: WebhookPatch): Webhook {
  const revised = {
    ...webhook,
    enabled: patch.enabled ?? webhook.enabled,
    ...parseFields({
      url: () => patched(webhook.url, patch.url, parseReceiver),
      description: () =>
        patched(webhook.description, patch.description, (text) => optional(text, parseName)),
      events: () => patched(webhook.events, patch.events, parseEvents),
    }),
  };
  const startsAfresh = revised.url !== webhook.url || (revised.enabled && !webhook.enabled);
  return {
    ...revised,
    disabledReason: revised.enabled ? null : webhook.disabledReason,
    pausedUntil: startsAfresh ? null : webhook.pausedUntil,
    version: hasSameValues(settingsOf(revised), settingsOf(webhook))
      ? webhook.version
      : webhook.version + 1,
  };
}

function settingsOf({ url, description, events, enabled }: Webhook): WebhookSettings {
  return { url, description, events, enabled };
}

/** Null if the webhook is not paused at `now`. */
export function pauseEnd({ pausedUntil }: Webhook, now: Date): Date | null {
  return pausedUntil && pausedUntil > now ? pausedUntil : null;
}

function parseReceiver(text: string): string {
  const address = parseWebAddress(text);
  const { username, password } = new URL(address);
  if (username || password) throw new InvalidError('must not hold a user name or password');
  return address;
}

function parseEvents(given: readonly string[]): readonly WebhookEvent[] {
  const chosen = given.map((name) => parseChoice(name, WEBHOOK_EVENTS));
  if (chosen.length === 0) throw new InvalidError('must name at least one event');
  return WEBHOOK_EVENTS.filter((event) => chosen.includes(event));
}

export function checkRoomForWebhook(count: number): void {
  if (count >= MAX_WEBHOOKS)
    throw new ConflictError('too_many_webhooks', `There can be at most ${MAX_WEBHOOKS} webhooks`);
}

export function checkEnabled({ enabled }: Webhook): void {
  if (!enabled) throw new ConflictError('webhook_disabled', 'Enable the webhook first');
}

export function aboutWebhook({ id, description, url }: Webhook): EventFacts<null, null> {
  const subjectName = description ?? new URL(url).host;
  return { subjectId: id, subjectName, advertiserId: null, before: null, after: null };
}

/** Many receivers put a token in the path or the query, so the trail gets the origin alone. */
export function webhookValues({ url, description, events, enabled }: Webhook): WebhookValues {
  return { origin: new URL(url).origin, description, events, enabled };
}
