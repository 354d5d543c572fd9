import {
  optional,
  pageOf,
  searchTextOf,
  toValues,
  type Actor,
  type Id,
  type Page,
  type PageRequest,
  type Values,
} from '@adtill/kernel';
import {
  allOf,
  Database,
  insertAll,
  joinSql,
  matching,
  seekOperators,
  Sql,
  sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { TrailStore, type ActorFilter, type TrailFilter } from '../application/trail/trail.store';
import { subjectTypeOf, type Entry, type KnownRecord, type NamedActor } from '../domain/entry';
import { actors, entries, IS_NAMING, type EntryRow } from './activity.table';

@Injectable()
export class PgTrailStore implements TrailStore {
  constructor(private readonly db: Database) {}

  async addNew(given: readonly Entry[]): Promise<void> {
    const names = [...new Set(given.flatMap(({ actorName }) => actorName ?? []))];
    const folded = names.map((name) => searchTextOf(name));
    await this.db.query(sql`
      WITH added AS (${insertAll(entries, given.map(toRow))} ON CONFLICT (id) DO NOTHING RETURNING *),
      seen AS (
        SELECT actor, (array_agg(actor_name ORDER BY id DESC))[1] AS name, array_agg(DISTINCT source) AS sources
        FROM added WHERE actor_name IS NOT NULL GROUP BY actor)
      INSERT INTO ${actors} AS present (actor, name, sources, search_text)
      SELECT actor, name, sources, search_text
      FROM seen JOIN unnest(${names}::text[], ${folded}::text[]) AS folded (name, search_text) USING (name)
      ORDER BY actor
      ON CONFLICT (actor) DO UPDATE SET
        name = excluded.name,
        search_text = excluded.search_text,
        sources = ARRAY(SELECT DISTINCT unnest(present.sources || excluded.sources))
      WHERE present.name <> excluded.name OR NOT present.sources @> excluded.sources`);
  }

  async list(
    sources: readonly string[] | null,
    filter: TrailFilter,
    { after, order, limit }: PageRequest<Id>,
  ): Promise<Page<Entry>> {
    // Ids rise with time too, but in their order a page would first pass all entries outside the period.
    const keys = filter.since || filter.before ? [sql`occurred_at`, sql`id`] : [sql`id`];
    const key = joinSql(keys, ', ');
    const [past, direction] = seekOperators(order);
    const position = (id: Id): Sql =>
      keys.length === 1
        ? sql`${id}`
        : sql`(SELECT occurred_at FROM ${entries} WHERE id = ${id}), ${id}`;
    const conditions = allOf(
      optional(sources, (all) => sql`source = ANY(${all})`),
      optional(filter.advertiserId, (id) => sql`advertiser_id = ${id}`),
      optional(filter.subjectType, (type) => sql`subject_type = ${type}`),
      optional(filter.subjectId, (id) => sql`subject_id = ${id}`),
      optional(filter.action, (action) => sql`action = ${action}`),
      optional(filter.actor, (actor) => sql`actor = ${actor}`),
      optional(filter.since, (since) => sql`occurred_at >= ${since}`),
      optional(filter.before, (before) => sql`occurred_at < ${before}`),
      optional(after, (id) => sql`(${key}) ${past} (${position(id)})`),
    );
    const ordering = keys.map((each) => sql`${each} ${direction}`);
    const rows = await this.db.query<EntryRow>(sql`
      SELECT * FROM ${entries} WHERE ${conditions}
      ORDER BY ${joinSql(ordering, ', ')} LIMIT ${limit + 1}`);
    return pageOf(rows.map(toEntry), limit, ({ id }) => id);
  }

  async findRecords(ids: readonly string[]): Promise<Map<string, KnownRecord>> {
    const naming = sql`FROM ${entries} WHERE subject_id = wanted.id AND ${new Sql([IS_NAMING], [])}`;
    // A name can change. A currency cannot, and is in the entry that made the record.
    const rows = await this.db.query<KnownRecord & { id: string }>(sql`
      SELECT wanted.id, latest.name,
        (SELECT coalesce(after, before) ->> 'currency' ${naming} ORDER BY id LIMIT 1) AS currency
      FROM unnest(${ids}::text[]) AS wanted (id),
        LATERAL (SELECT subject_name AS name ${naming} ORDER BY id DESC LIMIT 1) AS latest
      WHERE latest.name IS NOT NULL`);
    return new Map(rows.map(({ id, ...record }) => [id, record]));
  }

  async listActors(
    sources: readonly string[] | null,
    { actor, search }: ActorFilter,
    { after, order, limit }: PageRequest<Actor>,
  ): Promise<Page<NamedActor>> {
    const [past, direction] = seekOperators(order);
    const rows = await this.db.query<NamedActor>(sql`
      SELECT actor, name FROM ${actors}
      WHERE ${allOf(
        optional(sources, (all) => sql`sources && ${all}::text[]`),
        optional(actor, (one) => sql`actor = ${one}`),
        optional(search, matching),
        optional(after, (last) => sql`actor ${past} ${last}`),
      )}
      ORDER BY actor ${direction} LIMIT ${limit + 1}`);
    return pageOf(rows, limit, (row) => row.actor);
  }
}

function toRow({ occurredAt, before, after, ...entry }: Entry): EntryRow {
  const subjectType = subjectTypeOf(entry);
  return {
    ...toValues({ ...entry, subjectType }),
    occurred_at: new Date(occurredAt),
    before,
    after,
  };
}

function toEntry(row: EntryRow): Entry {
  return {
    id: row.id,
    source: row.source,
    occurredAt: row.occurred_at.toISOString(),
    actor: row.actor,
    actorName: row.actor_name,
    action: row.action,
    subjectId: row.subject_id,
    subjectName: row.subject_name,
    advertiserId: row.advertiser_id,
    before: row.before as Values | null,
    after: row.after as Values | null,
  };
}
