import { optional, type Caller } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { callerOf } from '../../domain/api-key';
import { Secrets } from '../secrets';
import { ApiKeyStore } from './api-key.store';

const CONFIGURED_ADMIN: Caller = {
  actor: 'key:configured',
  name: 'ADTILL_ADMIN_KEY',
  role: 'admin',
  advertiserId: null,
};

export class Authenticate extends Query<Caller | null> {
  constructor(readonly input: { readonly secret: string }) {
    super();
  }
}

@QueryHandler(Authenticate)
export class AuthenticateHandler implements IQueryHandler<Authenticate> {
  constructor(
    private readonly keys: ApiKeyStore,
    private readonly secrets: Secrets,
  ) {}

  async execute({ input }: Authenticate): Promise<Caller | null> {
    // Hashes are compared, so the time that it takes says nothing about a secret.
    const hash = this.secrets.hash(input.secret);
    if (hash === this.secrets.configuredAdminHash) return CONFIGURED_ADMIN;
    return optional(await this.keys.findByHash(hash), callerOf);
  }
}
