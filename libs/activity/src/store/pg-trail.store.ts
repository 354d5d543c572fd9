import {
  optional,
  pageOf,
  toValues,
  type Id,
  type Page,
  type PageRequest,
  type Values,
} from '@adtill/kernel';
import { Database, insertAll, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { And, In, LessThan, MoreThanOrEqual } from 'typeorm';
import { TrailStore, type TrailFilter } from '../application/trail/trail.store';
import { subjectTypeOf, type Entry } from '../domain/entry';
import { entries, type EntryRow } from './activity.table';

@Injectable()
export class PgTrailStore implements TrailStore {
  private readonly entries = this.db.repository(entries);

  constructor(private readonly db: Database) {}

  async addNew(given: readonly Entry[]): Promise<void> {
    await this.db.query(sql`${insertAll(entries, given.map(toRow))} ON CONFLICT (id) DO NOTHING`);
  }

  async list(
    sources: readonly string[] | null,
    filter: TrailFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Entry>> {
    const bounds = [
      optional(filter.since, MoreThanOrEqual),
      optional(filter.before, LessThan),
    ].filter((bound) => bound !== null);
    const rows = await this.entries.find(
      seek<EntryRow>('id', page, {
        source: optional(sources, In),
        advertiser_id: filter.advertiserId,
        subject_type: filter.subjectType,
        subject_id: filter.subjectId,
        action: filter.action as Entry['action'] | null,
        actor: filter.actor,
        occurred_at: bounds.length > 0 ? And(...bounds) : null,
      }),
    );
    return pageOf(rows.map(toEntry), page.limit, ({ id }) => id);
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
