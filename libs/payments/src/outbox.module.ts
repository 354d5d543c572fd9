import { Outbox } from '@adtill/kernel';
import { outboxProvider, outboxTables } from '@adtill/platform';
import { Module } from '@nestjs/common';

export const outbox = outboxTables('payments');

@Module({ providers: [outboxProvider(outbox)], exports: [Outbox] })
export class OutboxModule {}
