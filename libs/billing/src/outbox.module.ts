import { Outbox, OutboxFeed } from '@adtill/kernel';
import { outboxProviders, outboxTable } from '@adtill/platform';
import { Module } from '@nestjs/common';

export const outbox = outboxTable('billing');

/** Billing's one outbox, for each topic that writes to it. */
@Module({ providers: outboxProviders(outbox), exports: [Outbox, OutboxFeed] })
export class OutboxModule {}
