import { randomUUID } from 'node:crypto';
import {
  entryOf,
  fromDecimal,
  groupBy,
  indexBy,
  required,
  toDecimal,
  type Day,
  type Id,
  type Money,
  type PricingModel,
} from '@adtill/kernel';
import {
  columnsOf,
  Database,
  identifier,
  insertAll,
  joinSql,
  sql,
  unnest,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { CampaignStore, type CampaignNeed } from '../application/campaign.store';
import type { Campaign } from '../domain/campaign';
import type { CampaignOwner } from '../domain/campaign-owner';
import type { ExternalIdHistory } from '../domain/external-id-history';
import { isInGrace } from '../domain/grace';
import { TermsHistory, type Revision } from '../domain/terms';
import {
  campaigns,
  terms,
  toCampaign,
  toCampaignRow,
  toRevision,
  toTermsRow,
  type CampaignRow,
  type TermsRow,
} from './campaign.table';
import { readDailySpend } from './daily-spend.query';
import { readExternalIdHistories } from './external-ids.query';
import { readSkippedBudgets } from './skipped-budgets.query';
import { dailyTotals } from './totals.table';

type PresentRow = CampaignRow & TermsRow;

const WITH_PRESENT_TERMS = sql`
  SELECT * FROM ${campaigns} c JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)`;

@Injectable()
export class PgCampaignStore extends CampaignStore {
  private readonly terms = this.db.repository(terms);
  private readonly campaigns = this.db.repository(campaigns);
  private readonly dailyTotals = this.db.repository(dailyTotals);
  private readonly owners = new LRUCache<Id, Id>({ max: 100_000 });
  private readonly revisionsByStamp = new LRUCache<string, Revision>({ max: 20_000 });

  constructor(private readonly db: Database) {
    super();
  }

  async ownersOf(campaignIds: Iterable<Id>): Promise<Map<Id, Id>> {
    const owners = new Map<Id, Id>();
    const unknown: Id[] = [];
    for (const id of campaignIds) {
      const owner = this.owners.get(id);
      if (owner) owners.set(id, owner);
      else unknown.push(id);
    }
    if (unknown.length === 0) return owners;
    const rows = await this.db.query<Pick<CampaignRow, 'id' | 'advertiser_id'>>(
      sql`SELECT id, advertiser_id FROM ${campaigns} WHERE id = ANY(${unknown}::uuid[])`,
    );
    for (const { id, advertiser_id } of rows) {
      owners.set(id, advertiser_id);
      this.owners.set(id, advertiser_id);
    }
    return owners;
  }

  historiesOf(externalIds: readonly string[]): Promise<Map<string, ExternalIdHistory>> {
    return readExternalIdHistories(this.db, externalIds);
  }

  async load(needs: readonly CampaignNeed[]): Promise<Campaign[]> {
    const keys = needs.flatMap(({ id, days }) =>
      Array.from(days, (day) => ({ campaign_id: id, day })),
    );
    if (keys.length === 0) return [];
    const rows = await readDailySpend(this.db, keys);
    const spend = new Map<Id, Map<Day, Money>>();
    for (const { id, day, billed } of rows) {
      entryOf(spend, id, () => new Map<Day, Money>()).set(
        day,
        billed === null ? 0n : fromDecimal(billed),
      );
    }
    const found = [...indexBy(rows, ({ id }) => id).values()];
    const present = await this.presentTerms(found);
    const earlier = await this.earlierTerms(needs, present);
    const presentOf = (id: Id): Revision => required(present.get(id), 'present terms');
    const loaded = new Map<Id, number[]>();
    for (const [id, each] of earlier)
      loaded.set(id, [...each.map(({ revision }) => revision), presentOf(id).number]);
    const skipped = await readSkippedBudgets(this.db, loaded);
    return found.map((row) => {
      const history = new TermsHistory(
        presentOf(row.id),
        earlier.get(row.id)?.map(toRevision),
        skipped.get(row.id),
      );
      return toCampaign(row, history, spend.get(row.id));
    });
  }

  async list(after: Id | null, limit: number): Promise<Campaign[]> {
    const rows = await this.db.query<PresentRow>(sql`
      ${WITH_PRESENT_TERMS} WHERE NOT c.deleted ${after ? sql`AND c.id > ${after}` : sql``}
      ORDER BY c.id LIMIT ${limit}`);
    return rows.map((row) => toCampaign(row, new TermsHistory(toRevision(row))));
  }

  async getRevision(
    campaignId: Id,
    number: number,
  ): Promise<{ pricingModel: PricingModel; revision: Revision }> {
    const campaign = await this.campaigns.findOneByOrFail({ id: campaignId });
    const row = await this.terms.findOneByOrFail({ campaign_id: campaignId, revision: number });
    return { pricingModel: campaign.pricing_model, revision: toRevision(row) };
  }

  async addRevision(campaign: Campaign): Promise<void> {
    await this.db.query(sql`
      ${insertAll(campaigns, [{ ...toCampaignRow(campaign), revision_stamp: randomUUID() }])}
      ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, revision_stamp = excluded.revision_stamp`);
    await this.terms.insert(toTermsRow(campaign.id, campaign.history.present));
  }

  async followSuspension({ id, suspendedAt }: CampaignOwner, now: Date): Promise<void> {
    const changed: Record<string, Sql> = {
      revision: sql`revision + 1`,
      grace_revision: sql`NULL`,
      effective_at: sql`greatest(effective_at, ${now})`,
      advertiser_suspended_at: sql`${suspendedAt}::timestamptz`,
    };
    const values = Object.keys(terms.shape.columns).map(
      (name) => changed[name] ?? identifier(name),
    );
    // One statement, because an advertiser may have thousands of campaigns.
    await this.db.query(sql`
      WITH replaced AS (
        UPDATE ${campaigns} c SET revision = c.revision + 1, revision_stamp = gen_random_uuid()
        FROM ${terms} t
        WHERE (t.campaign_id, t.revision) = (c.id, c.revision) AND c.advertiser_id = ${id} AND NOT c.deleted
          AND t.advertiser_suspended_at IS DISTINCT FROM ${suspendedAt}
        RETURNING t.*)
      INSERT INTO ${terms} (${columnsOf(terms)}) SELECT ${joinSql(values, ', ')} FROM replaced`);
  }

  existFor(advertiserId: Id): Promise<boolean> {
    return this.campaigns.existsBy({ advertiser_id: advertiserId, deleted: false });
  }

  /**
   * Repeats `Campaign.stoppedBy` in SQL, because this runs under the account's lock, and to ask
   * the domain would mean loading thousands of campaigns. affordability.spec.ts holds the two equal.
   */
  async areShortOfFunds(advertiserId: Id, today: Day, funds: Money): Promise<boolean> {
    const running = sql`
      ${WITH_PRESENT_TERMS}, LATERAL (
        SELECT t.rate * CASE c.pricing_model WHEN 'cpm' THEN 0.001 ELSE 1 END AS unit_cost) one
      WHERE c.advertiser_id = ${advertiserId} AND NOT c.deleted AND t.status = 'active'
        AND NOT t.suspended AND t.advertiser_suspended_at IS NULL
        AND ${today}::date BETWEEN t.starts_on AND coalesce(t.ends_on, 'infinity')
        AND unit_cost > 0 AND coalesce(t.budget_total - c.spend_total >= unit_cost, true)`;
    // With ample funds the first campaign settles it, however many there are.
    const short = await this.db.query(sql`
      SELECT WHERE NOT EXISTS (${running} AND unit_cost <= ${toDecimal(funds)}) AND EXISTS (${running})`);
    return short.length > 0;
  }

  async hasEvents(campaignId: Id): Promise<boolean> {
    const owner = (await this.ownersOf([campaignId])).get(campaignId);
    if (!owner) return false;
    return this.dailyTotals.existsBy({ advertiser_id: owner, campaign_id: campaignId });
  }

  async markDeleted(campaignId: Id): Promise<void> {
    await this.campaigns.update({ id: campaignId }, { deleted: true });
  }

  private async presentTerms(rows: readonly CampaignRow[]): Promise<Map<Id, Revision>> {
    const present = new Map<Id, Revision>();
    const unknown: Id[] = [];
    for (const { id, revision_stamp } of rows) {
      const revision = this.revisionsByStamp.get(revision_stamp);
      if (revision) present.set(id, revision);
      else unknown.push(id);
    }
    if (unknown.length === 0) return present;
    for (const row of await this.db.query<PresentRow>(
      sql`${WITH_PRESENT_TERMS} WHERE c.id = ANY(${unknown}::uuid[])`,
    )) {
      const revision = toRevision(row);
      present.set(row.id, revision);
      this.revisionsByStamp.set(row.revision_stamp, revision);
    }
    return present;
  }

  /**
   * Loads the earlier revisions that are needed: the one in force at each moment (the first, for a
   * moment before the campaign existed), their grace revisions, and those asked for by number.
   */
  private async earlierTerms(
    needs: readonly CampaignNeed[],
    present: ReadonlyMap<Id, Revision>,
  ): Promise<Map<Id, TermsRow[]>> {
    const moments = needs.flatMap(({ id, instants }) => {
      const revision = present.get(id);
      if (!revision || revision.number === 1) return [];
      const sinceMs = revision.effectiveAt.getTime();
      return instants
        .filter((at) => at.getTime() < sinceMs)
        .map((at) => ({ campaign_id: id, effective_at: at }));
    });
    const numbered = needs.flatMap(({ id, instants, revisions = [] }) => {
      const latest = present.get(id);
      const needsGrace = latest && instants.some((at) => isInGrace(latest, at));
      return [...revisions, ...(needsGrace && latest.graceRevision ? [latest.graceRevision] : [])]
        .filter((revision) => revision !== latest?.number)
        .map((revision) => ({ campaign_id: id, revision }));
    });
    if (moments.length + numbered.length === 0) return new Map();
    const rows = await this.db.query<TermsRow>(sql`
      WITH in_force (campaign_id, revision) AS (
        SELECT DISTINCT campaign_id, coalesce((
          SELECT revision FROM ${terms} t
          WHERE t.campaign_id = given.campaign_id AND t.effective_at <= given.effective_at
          ORDER BY t.effective_at DESC, t.revision DESC LIMIT 1), 1)
        FROM ${unnest(terms, ['campaign_id', 'effective_at'], moments)})
      SELECT * FROM ${terms} WHERE (campaign_id, revision) IN (
        SELECT * FROM in_force
        UNION SELECT campaign_id, grace_revision FROM in_force JOIN ${terms} USING (campaign_id, revision)
        UNION SELECT * FROM ${unnest(terms, ['campaign_id', 'revision'], numbered)})`);
    return groupBy(rows, ({ campaign_id }) => campaign_id);
  }
}
