import { optional, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, packText, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { events } from '../../charging/store/event.table';
import { ReversalStore } from '../application/reversal.store';
import type { Reversal } from '../domain/reversal';
import type { ReversedUsage } from '../domain/reversed-usage';
import type { Selection } from '../domain/selection';
import {
  reversals,
  reversedEvents,
  toReversal,
  toReversalRow,
  type ReversalRow,
} from './reversal.table';
import { reverseEventsQuery, toReversedUsage, type ReversedRow } from './reverse-events.query';

/** A period may hold millions of events, and they are reversed in one statement. */
const REVERSAL_TIMEOUT_MS = 10 * 60_000;

@Injectable()
export class PgReversalStore implements ReversalStore {
  private readonly reversals = this.db.repository(reversals);
  private readonly reversedEvents = this.db.repository(reversedEvents);

  constructor(private readonly db: Database) {}

  async add(reversal: Reversal): Promise<void> {
    await this.reversals.insert(toReversalRow(reversal));
  }

  async findByReference(advertiserId: Id, reference: string): Promise<Reversal | null> {
    return optional(
      await this.reversals.findOneBy({ advertiser_id: advertiserId, reference }),
      toReversal,
    );
  }

  async findForEvent(advertiserId: Id, eventId: string): Promise<Reversal | null> {
    const marked = await this.reversedEvents.findOneBy({
      advertiser_id: advertiserId,
      packed_id: packText(eventId),
    });
    return marked && toReversal(await this.reversals.findOneByOrFail({ id: marked.reversal_id }));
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

  async unknownEvents(advertiserId: Id, eventIds: readonly string[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(sql`
      SELECT id FROM unnest(${eventIds}::text[], ${eventIds.map(packText)}::bytea[]) AS wanted (id, packed_id)
      WHERE (SELECT true FROM ${events} e WHERE e.advertiser_id = ${advertiserId} AND e.packed_id = wanted.packed_id) IS NULL`);
    return rows.map(({ id }) => id);
  }

  async reverseEvents(
    advertiserId: Id,
    selection: Selection,
    reversalId: Id,
  ): Promise<ReversedUsage[]> {
    const query = reverseEventsQuery(advertiserId, selection, reversalId);
    const rows = await this.db.query<ReversedRow>(query, { timeoutMs: REVERSAL_TIMEOUT_MS });
    return rows.map(toReversedUsage);
  }
}
