import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText, SEARCH_TEXT } from '../search-text';

export class ExtendAdvertisersAndCampaigns1798761600002 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE advertisers ADD suspension_reason text, ADD suspended_at timestamptz, ADD ${SEARCH_TEXT};

    ALTER TABLE campaigns
      ADD suspension_reason text,
      ADD suspended_at timestamptz,
      ADD all_items boolean NOT NULL DEFAULT false,
      ADD ${SEARCH_TEXT};
    CREATE INDEX campaigns_not_archived ON campaigns (id) WHERE status <> 'archived';
    CREATE INDEX campaigns_by_change ON campaigns (updated_at);
  `;

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    await fillSearchText(runner, 'advertisers', 'name, external_id');
    await fillSearchText(runner, 'campaigns', 'name, external_id');
  }
}
