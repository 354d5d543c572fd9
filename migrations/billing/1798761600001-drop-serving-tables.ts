import { ForwardMigration } from '../forward-migration';

/** Serving migrates first and takes these tables over. Any rows still here would be lost. */
export class DropServingTables1798761600001 extends ForwardMigration {
  protected readonly statements = `
    DO $$ BEGIN
      IF to_regclass('link_secrets') IS NULL THEN RETURN; END IF;
      LOCK link_secrets, visitor_clicks;
      IF EXISTS (SELECT FROM link_secrets) OR EXISTS (SELECT FROM visitor_clicks) THEN
        RAISE EXCEPTION 'Billing still holds the secrets of tracking links. Migrate this database once with serving in the same process: adtill migrate --contexts billing,serving';
      END IF;
      DROP TABLE link_secrets, visitor_clicks;
    END $$;
  `;
}
