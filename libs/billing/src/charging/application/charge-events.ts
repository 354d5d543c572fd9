import { currentAuthor } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EventResult } from '../domain/charge';
import type { Sender } from '../domain/charge-session';
import { ChargeQueue } from './charge-queue';
import { EventSorter } from './event-sorter';

export interface ChargeEventsInput extends Pick<Sender, 'refuse'> {
  /** As the sender wrote them; the domain parses each one. */
  readonly events: readonly unknown[];
  /** For events that have waited somewhere: the time of those that name none. */
  readonly receivedAt?: Date;
}

/** Answers, in the order asked, once every recorded event is committed. */
export class ChargeEvents extends Command<EventResult[]> {
  constructor(readonly input: ChargeEventsInput) {
    super();
  }
}

@CommandHandler(ChargeEvents)
export class ChargeEventsHandler implements ICommandHandler<ChargeEvents> {
  constructor(
    private readonly sorter: EventSorter,
    private readonly queue: ChargeQueue,
  ) {}

  execute({ input }: ChargeEvents): Promise<EventResult[]> {
    const { events, receivedAt, refuse } = input;
    const { actor } = currentAuthor();
    return this.queue.admit(events.length, { actor, refuse }, (charge) =>
      this.sorter.deliver(events, charge, receivedAt),
    );
  }
}
