import { Clock, InvalidError, type Actor } from '@adtill/kernel';
import {
  actAs,
  HandlesMessages,
  parseRequest,
  type DeadLetter,
  type Message,
  type MessageHandler,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ChargeEvents } from '../application/charge-events';
import { ChargeEventsRequest } from './events.dto';
import { parseEvents } from './parse-events';

const QUEUE_ACTOR: Actor = 'queue';
const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** A message is charged as a request is, and so shares a transaction with those around it. */
@Injectable()
@HandlesMessages()
export class EventsConsumer implements MessageHandler {
  constructor(
    private readonly commands: CommandBus,
    private readonly clock: Clock,
  ) {}

  async handle({ body, receivedAt }: Message): Promise<DeadLetter[]> {
    let events: unknown[];
    try {
      events = await readEvents(body);
    } catch (error) {
      if (!(error instanceof InvalidError)) throw error;
      return [{ body, index: 0, reason: 'unreadable', detail: error.message }];
    }
    // The broker's clock may run ahead of ours.
    const now = this.clock.now();
    const parsed = parseEvents(events, receivedAt < now ? receivedAt : now);
    const results = await actAs({ actor: QUEUE_ACTOR }, () =>
      this.commands.execute(new ChargeEvents({ events: parsed, refuse: [] })),
    );
    const letters: DeadLetter[] = [];
    results.forEach((result, index) => {
      if (result.status !== 'rejected') return;
      const { reason, detail } = result;
      letters.push({
        body: events.length > 1 ? write(events[index]) : body,
        index,
        reason,
        detail,
      });
    });
    return letters;
  }
}

async function readEvents(body: Uint8Array): Promise<unknown[]> {
  let sent: unknown;
  try {
    sent = JSON.parse(UTF8.decode(body));
  } catch (error) {
    throw new InvalidError(`The message is not JSON in UTF-8: ${(error as Error).message}`);
  }
  const isList = typeof sent === 'object' && sent !== null && 'events' in sent;
  return isList ? (await parseRequest(ChargeEventsRequest, sent)).events : [sent];
}

/** Cuts off the third level, which no event has, because deep nesting would overflow the stack. */
function write(event: unknown): Uint8Array {
  const flat = function (this: unknown, _: string, value: unknown): unknown {
    const isNested = typeof value === 'object' && value !== null && this !== event;
    return isNested && value !== event ? '…' : value;
  };
  return Buffer.from(JSON.stringify(event, flat));
}
