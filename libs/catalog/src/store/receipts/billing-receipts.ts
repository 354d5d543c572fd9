import type { BillingPort, Receipt } from '@adtill/billing';
import type { Author, Id, IdGenerator } from '@adtill/kernel';
import { currentAuthor, sql, type Database, type Sql } from '@adtill/platform';
import { Receipts, type Decision } from '../../application/receipts/decision';
import { advertisers, toAdvertiser, type AdvertiserRow } from '../advertiser.table';
import { campaigns, toCampaign, type CampaignRow } from '../campaign.table';

type Note = { readonly by: Author } & (
  | { readonly kind: 'advertiser'; readonly row: AdvertiserRow | null }
  | { readonly kind: 'campaign'; readonly row: CampaignRow | null }
);

/** A receipt's note is catalog's own row, which billing keeps without reading it. */
export class BillingReceipts extends Receipts {
  constructor(
    private readonly billing: Pick<BillingPort, 'listReceipts' | 'settleReceipts'>,
    private readonly db: Database,
    private readonly ids: IdGenerator,
  ) {
    super();
  }

  /** For the subject as the ambient transaction has it, which is in flight from now on. */
  async issue(kind: Decision['kind'], subjectId: Id): Promise<Receipt> {
    await this.db.query(sql`SELECT pg_advisory_xact_lock(${lockKeyOf(subjectId)})`);
    const [row = null] = await this.db.query(
      sql`SELECT * FROM ${kind === 'campaign' ? campaigns : advertisers} WHERE id = ${subjectId}`,
    );
    const { actor, name } = currentAuthor();
    const note = JSON.stringify({ kind, row, by: { actor, name } });
    return { id: this.ids.next(), subjectId, note };
  }

  async isInFlight(subjectId: Id): Promise<boolean> {
    const free = await this.db.query(
      sql`SELECT WHERE pg_try_advisory_xact_lock(${lockKeyOf(subjectId)})`,
    );
    return free.length === 0;
  }

  async listOpen(after: Id | null, limit: number): Promise<Map<Id, Decision>> {
    const open = await this.billing.listReceipts({ subjectIds: null, after, limit });
    return new Map(open.map((receipt) => [receipt.id, toDecision(receipt)]));
  }

  /** By subject. */
  async openFor(subjects: readonly { id: Id }[]): Promise<Map<Id, Decision>> {
    if (subjects.length === 0) return new Map();
    const subjectIds = subjects.map(({ id }) => id);
    const open = await this.billing.listReceipts({
      subjectIds,
      after: null,
      limit: subjectIds.length,
    });
    return new Map(open.map((receipt) => [receipt.subjectId, toDecision(receipt)]));
  }

  settle(receiptIds: readonly Id[]): Promise<void> {
    return this.billing.settleReceipts(receiptIds);
  }
}

/** A new row cannot be seen, let alone locked, until it commits. */
function lockKeyOf(subjectId: Id): Sql {
  return sql`hashtextextended(${subjectId}, 0)`;
}

function toDecision({ subjectId, note }: Receipt): Decision {
  const { kind, row, by } = JSON.parse(note, (field, value: string | null) =>
    field.endsWith('_at') && value !== null ? new Date(value) : value,
  ) as Note;
  return kind === 'campaign'
    ? { kind, subjectId, by, after: row && toCampaign(row) }
    : { kind, subjectId, by, after: row && toAdvertiser(row) };
}
