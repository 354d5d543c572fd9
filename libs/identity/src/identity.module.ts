import { ContextStorage } from '@adtill/platform';
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { ApiKeyStore } from './application/api-key.store';
import { AuthenticateHandler } from './application/authenticate';
import { CreateApiKeyHandler } from './application/create-api-key';
import { CreateFirstAdminKeyHandler } from './application/create-first-admin-key';
import { ListApiKeysHandler } from './application/list-api-keys';
import { RevokeApiKeyHandler } from './application/revoke-api-key';
import { Secrets } from './application/secrets';
import { IdentityFacade } from './identity.facade';
import { IdentityPort } from './identity.port';
import { ApiKeysController } from './presentation/api-keys.controller';
import { KeysCommand } from './presentation/keys.command';
import { PgApiKeyStore } from './store/pg-api-key.store';
import { RandomSecrets } from './store/random-secrets';
import { identityStorage } from './store/tables';

@Global()
@Module({
  controllers: [ApiKeysController],
  providers: [
    { provide: IdentityPort, useClass: IdentityFacade },
    { provide: ContextStorage, useValue: identityStorage },
    { provide: ApiKeyStore, useClass: PgApiKeyStore },
    AuthenticateHandler,
    CreateApiKeyHandler,
    CreateFirstAdminKeyHandler,
    ListApiKeysHandler,
    RevokeApiKeyHandler,
    KeysCommand,
  ],
  exports: [IdentityPort],
})
export class IdentityModule {
  static register({ adminKey }: { adminKey: string | null }): DynamicModule {
    return {
      module: IdentityModule,
      providers: [{ provide: Secrets, useValue: new RandomSecrets(adminKey) }],
    };
  }
}
