import type { Outcome } from '../../domain/email';
import type { Message } from './mailer';

/** A message to send, or why there is none. */
export type Draft = { readonly message: Message; readonly omission: string | null } | Outcome;

export function cancelled(detail: string): Outcome {
  return { status: 'cancelled', detail };
}
