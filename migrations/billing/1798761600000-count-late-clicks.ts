import { ForwardMigration } from '../forward-migration';

export class CountLateClicks1798761600000 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE visitor_clicks ADD other_clicks jsonb NOT NULL DEFAULT '{}';
  `;
}
