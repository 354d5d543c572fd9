import { Clock, NotFoundError, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { keyChange } from '../../domain/event-builders';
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
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: RevokeApiKey): Promise<void> {
    try {
      await this.revoke(input.id);
    } finally {
      // After the transaction, or a request could put the key back in the cache before the commit.
      this.keys.forgetCached();
    }
  }

  @Transactional()
  private async revoke(id: Id): Promise<void> {
    const key = await this.keys.revoke(id, this.clock.now());
    if (!key) throw new NotFoundError('API key');
    await this.outbox.record(keyChange('revoked', key));
  }
}
