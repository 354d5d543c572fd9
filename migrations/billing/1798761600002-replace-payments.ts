import { ForwardMigration } from '../forward-migration';

export class ReplacePayments1798761600002 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE movements ADD replaces uuid, ADD reference_use integer NOT NULL DEFAULT 1;
    DROP INDEX movements_reference;
    CREATE UNIQUE INDEX movements_reference ON movements (advertiser_id, kind, reference, reference_use);
    CREATE UNIQUE INDEX movements_replaced_once ON movements (advertiser_id, replaces) WHERE replaces IS NOT NULL;
  `;
}
