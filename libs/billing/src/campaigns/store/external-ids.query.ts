import { groupBy, type Id } from '@adtill/kernel';
import { sql, type Database } from '@adtill/platform';
import { ExternalIdHistory } from '../domain/external-id-history';
import { campaigns, terms } from './campaign.table';

interface AssignmentRow {
  external_id: string;
  campaign_id: Id;
  effective_at: Date;
  is_holder: boolean;
}

export async function readExternalIdHistories(
  db: Database,
  externalIds: readonly string[],
): Promise<Map<string, ExternalIdHistory>> {
  // An assignment is a revision that has the id when the one before it did not.
  const rows = await db.query<AssignmentRow>(sql`
    SELECT t.external_id, t.campaign_id, t.effective_at,
      NOT c.deleted AND present.external_id IS NOT DISTINCT FROM t.external_id AS is_holder
    FROM (
      SELECT external_id, campaign_id, revision, effective_at,
        lag(revision) OVER (PARTITION BY external_id, campaign_id ORDER BY revision) AS previous
      FROM ${terms} WHERE external_id = ANY(${externalIds}::text[])) t
    JOIN ${campaigns} c ON c.id = t.campaign_id
    JOIN ${terms} present ON (present.campaign_id, present.revision) = (c.id, c.revision)
    WHERE t.previous IS DISTINCT FROM t.revision - 1
    ORDER BY t.effective_at, is_holder, t.campaign_id`);
  const histories = new Map<string, ExternalIdHistory>();
  for (const [externalId, own] of groupBy(rows, ({ external_id }) => external_id)) {
    // After an interrupted write, two campaigns may hold the id until catalog undoes it. The newer
    // counts.
    const holder = own.findLast(({ is_holder }) => is_holder);
    const assignments = own.map((row) => ({ campaignId: row.campaign_id, at: row.effective_at }));
    if (holder) histories.set(externalId, new ExternalIdHistory(holder.campaign_id, assignments));
  }
  return histories;
}
