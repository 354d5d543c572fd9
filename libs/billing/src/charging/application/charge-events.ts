import { Clock } from '@adtill/kernel';
import { currentAuthor } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { rejectImpossibleTimes, type EventResult, type IncomingEvent } from '../domain/charge';
import type { Sender } from '../domain/charge-session';
import { ChargeQueue } from './charge-queue';

export interface ChargeEventsInput extends Pick<Sender, 'refuse'> {
  readonly events: readonly IncomingEvent[];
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
    private readonly queue: ChargeQueue,
    private readonly clock: Clock,
  ) {}

  execute({ input }: ChargeEvents): Promise<EventResult[]> {
    const events = rejectImpossibleTimes(input.events, this.clock.now());
    return this.queue.charge(events, { actor: currentAuthor().actor, refuse: input.refuse });
  }
}
