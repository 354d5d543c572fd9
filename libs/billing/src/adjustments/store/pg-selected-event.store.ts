import { groupBy, sum, toDecimal, type Batches, type Day, type Id } from '@adtill/kernel';
import {
  Database,
  insertAll,
  sql,
  together,
  Transactional,
  unnest,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { campaigns } from '../../campaigns/store/campaign.table';
import { sumByCurrency } from '../../charging/domain/totals';
import { ADD_FIGURES, currencyTotalsWrite, totalsWrites } from '../../charging/store/totals.query';
import type { Account } from '../../ledger/domain/account';
import { lockOnWorkers } from '../../ledger/store/account-lock.table';
import { SelectedEventStore } from '../application/selected-event.store';
import type { Period } from '../domain/selection';
import type { Found } from '../domain/steps';
import type { TotalChange } from '../domain/total-change';
import type { Position, UnfinishedReversal } from '../domain/unfinished-reversal';
import { changeColumns, DAILY_TOTAL, isUnmarked, markQuery } from './changes.query';
import { isInPeriod, listedEvents, nextEvents } from './selection.query';
import {
  toTotalChange,
  toTotalChangeRow,
  unfinishedTotals,
  type TotalChangeRow,
} from './unfinished.table';

/** How far a read got, in one daily total. */
interface ReadRow {
  day: Day;
  last_bucket: Date;
  events_read: number;
}

const READ_COLUMNS = sql`max(bucket_start) AS last_bucket, count(*)::integer AS events_read`;

@Injectable()
export class PgSelectedEventStore implements SelectedEventStore {
  constructor(private readonly db: Database) {}

  async unknownEvents(advertiserId: Id, eventIds: readonly string[]): Promise<string[]> {
    await this.awaitCommits(advertiserId);
    const rows = await this.db.query<{ id: string }>(
      sql`SELECT id FROM ${listedEvents(advertiserId, eventIds)} e`,
    );
    const known = new Set(rows.map(({ id }) => id));
    return eventIds.filter((id) => !known.has(id));
  }

  async lastRecordedAt(advertiserId: Id, campaignId: Id): Promise<Date | null> {
    const campaign = await this.db.repository(campaigns).findOneByOrFail({ id: campaignId });
    await this.awaitCommits(advertiserId);
    return campaign.last_recorded_at;
  }

  async *find(reversal: UnfinishedReversal, size: number): AsyncIterable<Found> {
    const { selection, recordedThrough } = reversal;
    if ('eventIds' in selection) {
      yield { eventIds: selection.eventIds, end: null };
      return;
    }
    const idsOf = (next: Sql): Sql => sql`
      SELECT day, ${READ_COLUMNS}, json_agg(id) FILTER (WHERE ${isInPeriod(selection, recordedThrough)}) AS ids
      FROM ${next} e GROUP BY day`;
    const reads = this.read<{ ids: string[] | null }>(reversal, selection, size, idsOf);
    for await (const { rows, end } of reads)
      yield { eventIds: rows.flatMap(({ ids }) => ids ?? []), end };
  }

  async *previewChanges(reversal: UnfinishedReversal, size: number): Batches<TotalChange> {
    const { id, advertiserId, selection, recordedThrough } = reversal;
    // OFFSET keeps the condition from being worked out again for each sum.
    const changesOf = (selected: Sql, isSelected: Sql): Sql => sql`
      SELECT ${changeColumns(id, sql`is_reversed`)}, ${READ_COLUMNS}
      FROM (SELECT *, ${isSelected} AND ${isUnmarked(advertiserId)} AS is_reversed FROM ${selected} e OFFSET 0) e
      GROUP BY ${DAILY_TOTAL}`;
    const toChanges = (rows: TotalChangeRow[]): TotalChange[] =>
      rows.map(toTotalChange).filter(({ eventCount }) => eventCount > 0);
    if ('eventIds' in selection) {
      const query = changesOf(listedEvents(advertiserId, selection.eventIds), sql`true`);
      yield toChanges(await this.db.query<TotalChangeRow>(query));
      return;
    }
    const reads = this.read<TotalChangeRow>(reversal, selection, size, (next) =>
      changesOf(next, isInPeriod(selection, recordedThrough)),
    );
    for await (const { rows } of reads) yield toChanges(rows);
  }

  async mark(reversal: UnfinishedReversal, eventIds: readonly string[]): Promise<TotalChange[]> {
    const changes = await this.db.query<TotalChangeRow>(
      markQuery(reversal, listedEvents(reversal.advertiserId, eventIds)),
    );
    return changes.map(toTotalChange);
  }

  async keepChanges({ id }: UnfinishedReversal, changes: readonly TotalChange[]): Promise<void> {
    const rows = changes.map((change) => toTotalChangeRow(id, change));
    await this.db.query(sql`
      ${insertAll(unfinishedTotals, rows)} ON CONFLICT (${DAILY_TOTAL}, reversal_id)
      DO UPDATE SET ${ADD_FIGURES}, event_count = present.event_count + excluded.event_count`);
  }

  async markedChanges({ id, advertiserId }: UnfinishedReversal): Promise<TotalChange[]> {
    const rows = await this.db.query<TotalChangeRow>(sql`
      SELECT * FROM ${unfinishedTotals} WHERE advertiser_id = ${advertiserId} AND reversal_id = ${id}`);
    return rows.map(toTotalChange);
  }

  async countMarked({ id, advertiserId }: UnfinishedReversal): Promise<number> {
    const [marked] = await this.db.query<{ count: string | null }>(sql`
      SELECT sum(event_count) AS count FROM ${unfinishedTotals} WHERE advertiser_id = ${advertiserId} AND reversal_id = ${id}`);
    return Number(marked?.count ?? 0);
  }

  async applyChanges(account: Account, changes: readonly TotalChange[]): Promise<void> {
    if (changes.length === 0) return;
    const spend = [...groupBy(changes, ({ campaignId }) => campaignId)].map(([id, days]) => ({
      id,
      spend_total: toDecimal(sum(days, ({ figures }) => figures.billed)),
    }));
    await this.db.query(
      together([
        ...totalsWrites(changes),
        currencyTotalsWrite(sumByCurrency([{ account, totals: changes }])),
        sql`
          UPDATE ${campaigns} present SET spend_total = present.spend_total + given.spend_total
          FROM ${unnest(campaigns, ['id', 'spend_total'], spend)} WHERE present.id = given.id`,
      ]),
    );
  }

  async awaitCommits(advertiserId: Id): Promise<void> {
    if (this.db.isDistributed) await this.lockAndRelease(advertiserId);
  }

  /** The rollback frees the lock, which the caller's transaction would keep from charges. */
  @Transactional({ dryRun: true })
  private lockAndRelease(advertiserId: Id): Promise<void> {
    return lockOnWorkers(this.db, [advertiserId]);
  }

  /** Runs a query on each part of the period in turn. The query groups the events, at least by day. */
  private async *read<Row>(
    { advertiserId, position }: UnfinishedReversal,
    period: Period,
    size: number,
    queryOf: (events: Sql) => Sql,
  ): AsyncIterable<{ rows: Row[]; end: Position | null }> {
    let end = position;
    do {
      const query = queryOf(nextEvents(advertiserId, period, end, size));
      const rows = await this.inIndexOrder<Row & ReadRow>(query);
      end = endOf(rows, size);
      yield { rows, end };
    } while (end);
  }

  /**
   * PostgreSQL takes an advertiser and its campaign to be unrelated, and so expects too few events.
   * Left to itself, it may sort all that remain of the period for each read.
   */
  @Transactional({ idempotent: true })
  private async inIndexOrder<Row extends object>(query: Sql): Promise<Row[]> {
    await this.db.query(sql`SET LOCAL enable_sort = off`);
    return this.db.query<Row>(query);
  }
}

/** Null if the read found fewer events than it asked for. */
function endOf(rows: readonly ReadRow[], size: number): Position | null {
  if (rows.reduce((count, row) => count + row.events_read, 0) < size) return null;
  const { day, last_bucket: bucketStart } = rows.reduce((one, other) => {
    const isLater =
      one.day === other.day ? one.last_bucket > other.last_bucket : one.day > other.day;
    return isLater ? one : other;
  });
  return { day, bucketStart };
}
