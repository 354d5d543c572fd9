import { DiscoveryService } from '@nestjs/core';

/** Marks the provider that is the queue's `MessageHandler`. */
export const HandlesMessages = DiscoveryService.createDecorator();

export interface Message {
  readonly body: Uint8Array;
  /** When the broker stored it, which is the same at every delivery. */
  readonly receivedAt: Date;
}

/** A message, or a part of one, that can never be accepted. */
export interface DeadLetter {
  readonly body: Uint8Array;
  /** The part's place in its message, from 0. */
  readonly index: number;
  readonly reason: string;
  readonly detail: string;
}

export interface MessageHandler {
  /**
   * Answers once its work is committed. If it throws, the message comes again. It may come again
   * after a success too, so the handler must recognise its own earlier work.
   */
  handle(message: Message): Promise<DeadLetter[]>;
}
