import type { Actor, Author } from './caller';
import type { Id } from './id';
import type { Values } from './values';

type State = Values | null;

/** What an event is about, and how that was before and after. */
export interface EventFacts<Before extends State = State, After extends State = State> {
  readonly subjectId: string;
  readonly subjectName: string | null;
  readonly advertiserId: Id | null;
  readonly before: Before;
  readonly after: After;
}

/** An integration event on its way into an outbox. */
export interface NewEvent extends EventFacts {
  /** The kind of subject, a dot, and what happened to it: "campaign.paused". */
  readonly action: `${string}.${string}`;
  /** Only where it is not whoever started the work. */
  readonly by?: Author;
}

/** An integration event as a subscriber gets it. */
export interface IntegrationEvent<
  Before extends State = State,
  After extends State = State,
> extends EventFacts<Before, After> {
  /** The same each time that the event is delivered. */
  readonly id: Id;
  /** The context that published it. */
  readonly source: string;
  readonly action: NewEvent['action'];
  readonly actor: Actor;
  readonly actorName: string | null;
  readonly occurredAt: string;
}

/** One kind of integration event. A context lists its own in `<context>.events.ts`. */
export interface EventType<Before extends State = State, After extends State = State> {
  readonly source: string;
  readonly action: NewEvent['action'];
  create(facts: EventFacts<Before, After>): NewEvent;
}

/** The events of one or more types, as in `EventOf<typeof InvoiceIssued>`. */
export type EventOf<Type> =
  Type extends EventType<infer Before, infer After> ? IntegrationEvent<Before, After> : never;

/** Gives the function with which a context defines its event types. */
export function eventsOf(
  source: string,
): <Before extends State, After extends State>(
  action: NewEvent['action'],
) => EventType<Before, After> {
  return (action) => ({ source, action, create: (facts) => ({ ...facts, action }) });
}

/** Each context has its own. */
export abstract class Outbox {
  /** Writes in the ambient transaction. An event whose subject stays the same is left out. */
  abstract record(events: NewEvent | readonly NewEvent[]): Promise<void>;
}
