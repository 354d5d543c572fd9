import type { EventResult, IncomingEvent } from '../domain/charge';
import type { Sender } from '../domain/charge-session';

/** Charges the events of many senders in shared transactions, never in the caller's own. */
export abstract class ChargeQueue {
  /**
   * Answers in the order asked, once every recorded event is committed. Throws `busy` if too much
   * is waiting. Some events may be committed even then, and are duplicates when they come again.
   */
  abstract charge(events: readonly IncomingEvent[], sender: Sender): Promise<EventResult[]>;
}
