import { ForwardMigration } from '../forward-migration';
import { SEARCH_TEXT } from '../search-text';

/** The next migration fills this table, and builds the index again with one more column. */
export class CreateActors1798761600004 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE actors (
      actor text PRIMARY KEY,
      name text NOT NULL,
      sources text[] NOT NULL,
      ${SEARCH_TEXT}
    );

    DROP INDEX entries_time;
  `;
}
