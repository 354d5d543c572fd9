import { Clock, NotFoundError, Retryer, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ApiKeyStore } from './api-key.store';

export class RevokeApiKey extends Command<void> {
  constructor(readonly input: { readonly id: Id }) {
    super();
  }
}

@CommandHandler(RevokeApiKey)
export class RevokeApiKeyHandler implements ICommandHandler<RevokeApiKey> {
  constructor(
    private readonly keys: ApiKeyStore,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: RevokeApiKey): Promise<void> {
    const found = await this.retryer.run(() => this.keys.revoke(input.id, this.clock.now()));
    if (!found) throw new NotFoundError('API key');
  }
}
