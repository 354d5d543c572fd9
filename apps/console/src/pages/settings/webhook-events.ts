import type { Schemas } from '../../api/client';
import { inWords } from '../../format/names';

type WebhookEvent = Schemas['WebhookResponse']['events'][number];

const EVENTS: Record<WebhookEvent, string> = {
  'campaign.budget_low': 'Budget at 80%',
  'campaign.budget_spent': 'Budget spent',
  'funds.low': 'Funds low',
  'funds.spent': 'Funds spent',
  'payment.received': 'Payment received',
  'invoice.issued': 'Invoice issued',
  'invoice.overdue': 'Invoice overdue',
  'credit_note.issued': 'Credit note issued',
};

const MESSAGES: Record<string, string | undefined> = { ...EVENTS, 'webhook.test': 'Test message' };

export const ALL_EVENTS = Object.keys(EVENTS) as WebhookEvent[];

export function eventName(type: string): string {
  return MESSAGES[type] ?? inWords(type);
}
