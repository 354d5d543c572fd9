import { ForwardMigration } from '../forward-migration';

export class AddSuspensionAndBudgetIndexes1798761600001 extends ForwardMigration {
  // Each index gives the highest budget in a block of 256 revisions with one probe.
  protected readonly statements = `
    ALTER TABLE accounts ADD suspension_reason text, ADD suspended_at timestamptz;
    ALTER TABLE terms
      ADD suspended boolean NOT NULL DEFAULT false,
      ADD advertiser_suspended_at timestamptz,
      ADD grace_revision integer,
      ADD earliest_start date;

    CREATE INDEX terms_by_budget_total ON terms (campaign_id, (revision / 256), budget_total);
    CREATE INDEX terms_by_budget_daily ON terms (campaign_id, (revision / 256), budget_daily);
  `;
}
