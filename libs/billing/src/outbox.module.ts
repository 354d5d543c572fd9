import { Outbox } from '@adtill/kernel';
import { outboxProvider, outboxTables } from '@adtill/platform';
import { Module } from '@nestjs/common';

export const outbox = outboxTables('billing');

/** Billing's one outbox, for each topic that writes to it. */
@Module({ providers: [outboxProvider(outbox)], exports: [Outbox] })
export class OutboxModule {}
