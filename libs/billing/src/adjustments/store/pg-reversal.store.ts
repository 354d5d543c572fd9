import { optional, pageOf, required, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, packText, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { ReversalStore, type Backlog, type ReversalProgress } from '../application/reversal.store';
import type { Reversal } from '../domain/reversal';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';
import {
  reversals,
  reversedEvents,
  toReversal,
  toReversalRow,
  type ReversalRow,
} from './reversal.table';
import {
  toUnfinished,
  toUnfinishedRow,
  unfinishedReversals,
  unfinishedTotals,
  type UnfinishedReversalRow,
} from './unfinished.table';

@Injectable()
export class PgReversalStore implements ReversalStore {
  private readonly reversals = this.db.repository(reversals);
  private readonly unfinished = this.db.repository(unfinishedReversals);
  private readonly unfinishedTotals = this.db.repository(unfinishedTotals);
  private readonly reversedEvents = this.db.repository(reversedEvents);

  constructor(private readonly db: Database) {}

  async add(reversal: Reversal): Promise<void> {
    await this.reversals.insert(toReversalRow(reversal));
  }

  async saveUnfinished(reversal: UnfinishedReversal, now: Date): Promise<void> {
    await this.unfinished.upsert(toUnfinishedRow(reversal, now), ['advertiser_id', 'reference']);
  }

  async removeUnfinished({ id, advertiserId, reference }: UnfinishedReversal): Promise<void> {
    await this.unfinishedTotals.delete({ advertiser_id: advertiserId, reversal_id: id });
    await this.unfinished.delete({ advertiser_id: advertiserId, reference });
  }

  async findByReference(
    advertiserId: Id,
    reference: string,
  ): Promise<Reversal | UnfinishedReversal | null> {
    const key = { advertiser_id: advertiserId, reference };
    // Unfinished ones are read first, so that one which is booked between the two reads is still
    // found.
    return (
      optional(await this.unfinished.findOneBy(key), toUnfinished) ??
      optional(await this.reversals.findOneBy(key), toReversal)
    );
  }

  async findForEvent(advertiserId: Id, eventId: string): Promise<Reversal | null> {
    const marked = await this.reversedEvents.findOneBy({
      advertiser_id: advertiserId,
      packed_id: packText(eventId),
    });
    return (
      marked && optional(await this.reversals.findOneBy({ id: marked.reversal_id }), toReversal)
    );
  }

  async list(
    advertiserId: Id,
    reference: string | null,
    page: PageRequest<Id>,
  ): Promise<Page<Reversal>> {
    const found = await this.reversals.find(
      seek<ReversalRow>('id', page, {
        advertiser_id: advertiserId,
        ...(reference !== null && { reference }),
      }),
    );
    return pageOf(found.map(toReversal), page.limit, ({ id }) => id);
  }

  async listUnfinished(advertiserId: Id, page: PageRequest<Id>): Promise<Page<ReversalProgress>> {
    const rows = await this.unfinished.find(
      seek<UnfinishedReversalRow>('id', page, { advertiser_id: advertiserId }),
    );
    const counts = await this.db.query<{ reversal_id: Id; event_count: string }>(sql`
      SELECT reversal_id, sum(event_count) AS event_count FROM ${unfinishedTotals}
      WHERE advertiser_id = ${advertiserId} GROUP BY 1`);
    const found = rows.map((row) => ({
      reversal: toUnfinished(row),
      eventCount: Number(
        counts.find(({ reversal_id }) => reversal_id === row.id)?.event_count ?? 0,
      ),
    }));
    return pageOf(found, page.limit, ({ reversal }) => reversal.id);
  }

  hasUnfinished(advertiserId: Id): Promise<boolean> {
    return this.unfinished.existsBy({ advertiser_id: advertiserId });
  }

  async findStalled(since: Date): Promise<UnfinishedReversal[]> {
    const rows = await this.unfinished.find({
      where: { last_step_at: LessThan(since) },
      order: { id: 'ASC' },
    });
    return rows.map(toUnfinished);
  }

  async backlog(): Promise<Backlog> {
    const [backlog] = await this.db.query<Backlog>(
      sql`SELECT count(*)::integer, min(started_at) AS since FROM ${unfinishedReversals}`,
    );
    return required(backlog, 'a count');
  }
}
