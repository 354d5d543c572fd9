import { Clock, HOUR_MS } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { IdempotencyStore } from './idempotency.store';

const KEPT_FOR_MS = 48 * HOUR_MS;

export class ForgetOldKeys extends Command<void> {}

@CommandHandler(ForgetOldKeys)
export class ForgetOldKeysHandler implements ICommandHandler<ForgetOldKeys> {
  constructor(
    private readonly keys: IdempotencyStore,
    private readonly clock: Clock,
  ) {}

  execute(): Promise<void> {
    return this.keys.forgetBefore(new Date(this.clock.now().getTime() - KEPT_FOR_MS));
  }
}
