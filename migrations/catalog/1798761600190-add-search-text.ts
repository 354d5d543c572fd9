import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText, SEARCH_TEXT } from '../search-text';

export class AddCatalogSearchText1798761600190 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE advertisers ADD ${SEARCH_TEXT};
    ALTER TABLE campaigns ADD ${SEARCH_TEXT};
    ALTER TABLE items ADD ${SEARCH_TEXT};
  `;

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    await fillSearchText(runner, 'advertisers', `name, external_id`);
    await fillSearchText(runner, 'campaigns', `name, external_id`);
    await fillSearchText(runner, 'items', `name, item`);
  }
}
