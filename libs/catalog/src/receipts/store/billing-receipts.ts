import { BillingPort, type Receipt, type ReceiptFilter, type WriteOptions } from '@adtill/billing';
import { IdGenerator, required, type Author, type Id } from '@adtill/kernel';
import { currentAuthor, Database, LockLimit, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { SubjectKind } from '../../application/billing-sync';
import { advertisers, toAdvertiser, type AdvertiserRow } from '../../store/advertiser.table';
import { campaigns, toCampaign, type CampaignRow } from '../../store/campaign.table';
import { Receipts, type CommittedWrite } from '../application/receipts';

/** Stored as JSON, so a note from an earlier release lacks the columns that were added since. */
type Note = { readonly by: Author } & (
  | { readonly kind: 'advertiser'; readonly row: AdvertiserRow | null }
  | { readonly kind: 'campaign'; readonly row: CampaignRow | null }
);

/** A receipt's note is catalog's own row, which billing keeps without reading it. */
@Injectable()
export class BillingReceipts implements Receipts {
  constructor(
    private readonly billing: BillingPort,
    private readonly db: Database,
    private readonly ids: IdGenerator,
  ) {}

  async sendWithReceipt<T>(
    kind: SubjectKind,
    subjectId: Id,
    send: (options: WriteOptions) => Promise<T>,
    options: WriteOptions,
  ): Promise<T> {
    const { transaction } = required(this.db.ambientScope, 'the transaction of catalog’s half');
    if (transaction.isDryRun || options.dryRun) return send({ dryRun: true });
    const result = await send({ ...options, receipts: [await this.issue(kind, subjectId)] });
    await this.db.noteWrittenElsewhere();
    return result;
  }

  requireFullWait(): void {
    LockLimit.assertNone();
  }

  async listOpen(filter: ReceiptFilter): Promise<CommittedWrite[]> {
    return (await this.billing.listReceipts(filter)).map(toCommittedWrite);
  }

  settle(receiptIds: readonly Id[]): Promise<void> {
    return this.billing.settleReceipts(receiptIds);
  }

  async isInFlight(subjectId: Id): Promise<boolean> {
    const free = await this.db.query(
      sql`SELECT WHERE pg_try_advisory_xact_lock(${lockKeyOf(subjectId)})`,
    );
    return free.length === 0;
  }

  /** The subject is in flight from now until the transaction ends. */
  private async issue(kind: SubjectKind, subjectId: Id): Promise<Receipt> {
    await this.db.query(sql`SELECT pg_advisory_xact_lock(${lockKeyOf(subjectId)})`);
    const [row = null] = await this.db.query(
      sql`SELECT * FROM ${kind === 'campaign' ? campaigns : advertisers} WHERE id = ${subjectId}`,
    );
    const { actor, name } = currentAuthor();
    const note = JSON.stringify({ kind, row, by: { actor, name } });
    return { id: this.ids.next(), subjectId, note };
  }
}

/** An advisory lock, because others can neither see nor lock a new row until it commits. */
function lockKeyOf(subjectId: Id): Sql {
  return sql`hashtextextended(${subjectId}, 0)`;
}

function toCommittedWrite({ id: receiptId, subjectId, note }: Receipt): CommittedWrite {
  const { kind, row, by } = JSON.parse(note, (field, value: string | null) =>
    field.endsWith('_at') && value !== null ? new Date(value) : value,
  ) as Note;
  return kind === 'campaign'
    ? { kind, receiptId, subjectId, by, after: row && toCampaign(row) }
    : { kind, receiptId, subjectId, by, after: row && toAdvertiser(row) };
}
