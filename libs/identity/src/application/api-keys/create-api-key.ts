import { CatalogPort } from '@adtill/catalog';
import { Clock, IdGenerator, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { issueApiKey, type ApiKey, type ApiKeyDraft } from '../../domain/api-key';
import { keyChange } from '../../domain/event-builders';
import { assertAdvertiserExists } from '../assert-advertiser-exists';
import { Secrets } from '../secrets';
import { ApiKeyStore } from './api-key.store';

export interface IssuedApiKey {
  readonly key: ApiKey;
  readonly secret: string;
}

export class CreateApiKey extends Command<IssuedApiKey> {
  constructor(readonly input: ApiKeyDraft & { readonly id?: Id | null }) {
    super();
  }
}

@CommandHandler(CreateApiKey)
export class CreateApiKeyHandler implements ICommandHandler<CreateApiKey> {
  constructor(
    private readonly keys: ApiKeyStore,
    private readonly secrets: Secrets,
    private readonly catalog: CatalogPort,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: CreateApiKey): Promise<IssuedApiKey> {
    const secret = this.secrets.generate();
    const key = issueApiKey(input.id ?? this.ids.next(), input, secret, this.clock.now());
    await assertAdvertiserExists(this.catalog, key.advertiserId);
    await this.add(key);
    return { key, secret: secret.text };
  }

  @Transactional()
  private async add(key: ApiKey): Promise<void> {
    await this.keys.add(key);
    await this.outbox.record(keyChange('created', key));
  }
}
