import { Outbox } from '@adtill/kernel';
import { outboxProvider } from '@adtill/platform';
import { Module } from '@nestjs/common';
import { outbox } from './serving.storage';

/** Serving's one outbox, for each module that writes to it. */
@Module({ providers: [outboxProvider(outbox)], exports: [Outbox] })
export class OutboxModule {}
