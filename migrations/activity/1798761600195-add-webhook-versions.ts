import { ForwardMigration } from '../forward-migration';

export class AddWebhookVersions1798761600195 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE webhooks ADD version integer NOT NULL DEFAULT 1;
  `;
}
