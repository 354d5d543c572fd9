import { Module } from '@nestjs/common';
import { KeyRing } from './application/key-ring';
import { LinkSecretStore } from './application/link-secret.store';
import { PgLinkSecretStore } from './store/pg-link-secret.store';

/** The secrets with which links are signed and visitors hashed. */
@Module({
  providers: [{ provide: LinkSecretStore, useClass: PgLinkSecretStore }, KeyRing],
  exports: [LinkSecretStore, KeyRing],
})
export class LinkKeysModule {}
