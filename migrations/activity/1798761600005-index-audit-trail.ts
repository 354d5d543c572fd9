import type { MigrationStep } from '@adtill/platform';
import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../forward-migration';
import { fillSearchText } from '../search-text';
import { indexSteps, statementStep } from '../steps';

const INDEXES = {
  entries_time: 'entries (occurred_at, id)',
  entries_subject_type: 'entries (subject_type, id)',
  entries_advertiser_subject_type: 'entries (advertiser_id, subject_type, id)',
  entries_advertiser_action: 'entries (advertiser_id, action, id)',
  entries_advertiser_actor: 'entries (advertiser_id, actor, id)',
  entries_naming: `entries (subject_id, id)
    WHERE subject_type IN ('advertiser', 'campaign', 'invoice', 'credit_note', 'payment')`,
  entries_advertiser_id_time: 'entries (advertiser_id, occurred_at, id)',
  entries_subject_id_time: 'entries (subject_id, occurred_at, id)',
  entries_subject_type_time: 'entries (subject_type, occurred_at, id)',
  entries_actor_time: 'entries (actor, occurred_at, id)',
  entries_action_time: 'entries (action, occurred_at, id)',
};

/** Each actor that has a name, under its latest. */
const FILL_ACTORS = `
  INSERT INTO actors
  SELECT actor, (SELECT actor_name FROM entries WHERE actor = named.actor AND actor_name IS NOT NULL ORDER BY id DESC LIMIT 1),
    array_agg(source ORDER BY source)
  FROM (SELECT DISTINCT actor, source FROM entries WHERE actor_name IS NOT NULL AND NOT EXISTS (SELECT FROM actors)) named
  GROUP BY actor`;

export class IndexAuditTrail1798761600005 extends ForwardMigration {
  override readonly steps: readonly MigrationStep[] = [
    ...indexSteps(INDEXES),
    statementStep('listing the audit trail’s actors', FILL_ACTORS),
  ];

  protected readonly statements = '';

  override up(runner: QueryRunner): Promise<void> {
    return fillSearchText(runner, 'actors', 'name');
  }
}
