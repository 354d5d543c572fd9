import { ForwardMigration } from '../forward-migration';

export class AddSuspension1798761600001 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE advertisers ADD suspension_reason text, ADD suspended_at timestamptz;
    ALTER TABLE campaigns ADD suspension_reason text, ADD suspended_at timestamptz;
  `;
}
