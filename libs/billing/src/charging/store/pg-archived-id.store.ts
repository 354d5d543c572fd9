import { hash } from 'node:crypto';
import { required, type Id } from '@adtill/kernel';
import { byLayout, Database, insertAll, sql, unnest, Vacuum, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ArchivedIdStore, type EventKey } from '../application/archived-id.store';
import {
  archivedIds,
  archivedIdSets,
  HASH_BYTES,
  IDS_PER_BUCKET,
  type ArchivedIdSetRow,
  type ArchivedIdsRow,
} from './archived-id.table';

/** The share of the table that old versions of buckets may take. */
const MAX_REWRITTEN = 0.25;

/** The bucket for a `key`, in a table of `buckets` and `mask`. */
const BUCKET = sql`CASE WHEN key & mask < buckets THEN key & mask ELSE key & (mask >> 1) END`;

/**
 * A hash table for each advertiser, which grows by linear hashing: each new bucket takes half of
 * one earlier bucket. So neither a look-up nor an addition costs more as the archive grows.
 */
@Injectable()
export class PgArchivedIdStore extends ArchivedIdStore {
  private readonly sets = this.db.repository(archivedIdSets);
  /** About how many old versions of buckets this process has left since it last freed their room. */
  private rewritten = 0;

  constructor(
    private readonly db: Database,
    private readonly vacuum: Vacuum,
  ) {
    super();
  }

  async findAll(keys: readonly EventKey[]): Promise<EventKey[]> {
    if (keys.length === 0) return [];
    const owners = [...new Set(keys.map(({ advertiserId }) => advertiserId))];
    // LIMIT keeps this one index probe for each id, whatever the planner believes about the table.
    const oneProbe = byLayout({ single: sql`LIMIT 1`, distributed: sql`` });
    const wanted = keys.map(({ advertiserId, id }) => keyed(advertiserId, hashOf(id)));
    const rows = await this.db.query<{ place: number }>(sql`
      SELECT place FROM (SELECT *, row_number() OVER ()::integer AS place FROM ${relationOf(wanted)}) wanted
      JOIN ${archivedIdSets} s USING (advertiser_id),
      LATERAL (SELECT hashes FROM ${archivedIds} WHERE advertiser_id = s.advertiser_id AND bucket = ${BUCKET} ${oneProbe}) a
      WHERE s.advertiser_id = ANY(${owners}::uuid[]) AND position(hash IN hashes) > 0`);
    return rows.map(({ place }) => required(keys[place - 1], 'the id that was looked up'));
  }

  async lock(advertiserId: Id): Promise<void> {
    // It waits for one step of another run, which on a slow disk outlasts the usual timeout.
    const [usual] = await this.db.query<{ timeout: string }>(
      sql`SELECT current_setting('lock_timeout') AS timeout, set_config('lock_timeout', '25s', true)`,
    );
    await this.db.query(
      sql`SELECT pg_advisory_xact_lock(hashtextextended(${`archive ${advertiserId}`}, 0))`,
    );
    await this.db.query(sql`SELECT set_config('lock_timeout', ${usual?.timeout}, true)`);
  }

  async add(advertiserId: Id, eventIds: readonly string[]): Promise<void> {
    const [set] = await this.db.query<{ id_count: string }>(sql`
      ${insertAll(archivedIdSets, [sizedFor(advertiserId, eventIds.length)])}
      ON CONFLICT (advertiser_id) DO UPDATE SET id_count = present.id_count + excluded.id_count RETURNING id_count`);
    const count = Number(required(set, 'the advertiser’s set').id_count);
    const [before, after] = [
      sizedFor(advertiserId, count - eventIds.length),
      sizedFor(advertiserId, count),
    ];
    await this.sets.update(
      { advertiser_id: advertiserId },
      { buckets: after.buckets, mask: after.mask },
    );
    const moved = await this.emptySplitBuckets(before, after);
    const added = [...moved, ...eventIds.map(hashOf)].map((each) => keyed(advertiserId, each));
    await this.db.query(sql`
      INSERT INTO ${archivedIds} AS present (advertiser_id, bucket, hashes)
      SELECT ${advertiserId}::uuid, ${BUCKET}, string_agg(hash, '')
      FROM ${relationOf(added)}, ${sizeOf(after)}
      GROUP BY 2 ORDER BY 2
      ON CONFLICT (advertiser_id, bucket) DO UPDATE SET hashes = present.hashes || excluded.hashes`);
    if (count > eventIds.length) this.rewritten += Math.min(before.buckets, eventIds.length);
  }

  /** Each id rewrites a whole bucket, so a run would outgrow the table many times before autovacuum came. */
  async freeSpace(): Promise<void> {
    if (this.rewritten === 0) return;
    if (this.rewritten < MAX_REWRITTEN * ((await this.sets.sum('buckets')) ?? 0)) return;
    this.rewritten = 0;
    await this.vacuum.run([archivedIds]);
  }

  /** A new bucket's hashes are in the bucket that its own number has so far led to. */
  private async emptySplitBuckets(
    before: ArchivedIdSetRow,
    after: ArchivedIdSetRow,
  ): Promise<Buffer[]> {
    const rows = await this.db.query<{ hashes: Buffer }>(sql`
      DELETE FROM ${archivedIds} WHERE advertiser_id = ${before.advertiser_id} AND bucket = ANY (ARRAY(
        SELECT ${BUCKET}
        FROM generate_series(${before.buckets}::integer, ${after.buckets - 1}::integer) AS key, ${sizeOf(before)}))
      RETURNING hashes`);
    return rows.flatMap(({ hashes }) =>
      Array.from({ length: hashes.length / HASH_BYTES }, (_, place) =>
        hashes.subarray(place * HASH_BYTES, (place + 1) * HASH_BYTES),
      ),
    );
  }
}

function hashOf(eventId: string): Buffer {
  return hash('sha256', eventId, 'buffer').subarray(0, HASH_BYTES);
}

/** A row of one hash, whose `bucket` is still the whole key. */
function keyed(advertiserId: Id, idHash: Buffer): ArchivedIdsRow {
  return { advertiser_id: advertiserId, bucket: idHash.readInt32BE(0), hashes: idHash };
}

function relationOf(rows: readonly ArchivedIdsRow[]): Sql {
  const given = unnest(archivedIds, ['advertiser_id', 'bucket', 'hashes'], rows);
  return sql`${given} (advertiser_id, key, hash)`;
}

function sizedFor(advertiserId: Id, idCount: number): ArchivedIdSetRow {
  const buckets = Math.max(1, Math.ceil(idCount / IDS_PER_BUCKET));
  const mask = 2 ** (32 - Math.clz32(buckets - 1)) - 1;
  return { advertiser_id: advertiserId, id_count: String(idCount), buckets, mask };
}

function sizeOf({ buckets, mask }: ArchivedIdSetRow): Sql {
  return sql`(SELECT ${buckets}::integer AS buckets, ${mask}::integer AS mask) AS size`;
}
