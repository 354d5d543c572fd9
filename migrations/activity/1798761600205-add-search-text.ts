import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText, SEARCH_TEXT } from '../search-text';

export class AddActivitySearchText1798761600205 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE actors ADD ${SEARCH_TEXT};
  `;

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    await fillSearchText(runner, 'actors', 'name');
  }
}
