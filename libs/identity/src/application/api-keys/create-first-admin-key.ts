import { Clock, IdGenerator, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { issueApiKey } from '../../domain/api-key';
import { keyChange } from '../../domain/event-builders';
import { Secrets } from '../secrets';
import { ApiKeyStore } from './api-key.store';

export class CreateFirstAdminKey extends Command<string | null> {}

@CommandHandler(CreateFirstAdminKey)
export class CreateFirstAdminKeyHandler implements ICommandHandler<CreateFirstAdminKey> {
  constructor(
    private readonly keys: ApiKeyStore,
    private readonly secrets: Secrets,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional()
  async execute(): Promise<string | null> {
    if (this.secrets.configuredAdminHash !== null) return null;
    const secret = this.secrets.generate();
    const draft = { name: 'First admin key', role: 'admin', advertiserId: null } as const;
    const key = issueApiKey(this.ids.next(), draft, secret, this.clock.now());
    if (!(await this.keys.addFirstAdmin(key))) return null;
    await this.outbox.record(keyChange('created', key));
    return secret.text;
  }
}
