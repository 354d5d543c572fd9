import type { Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';

/** That any of 10^10 new ids of an advertiser meets one of 10^10 hashes has a chance of about 1 in 10^9. */
export const HASH_BYTES = 12;
/** On average. Stored sets depend on it. */
export const IDS_PER_BUCKET = 32;

export interface ArchivedIdSetRow {
  advertiser_id: Id;
  id_count: string;
  buckets: number;
  /** The fewest low bits that can number every bucket. */
  mask: number;
}

/** The size of each advertiser's hash table, which a look-up reads in the same statement. */
export const archivedIdSets = new Table<ArchivedIdSetRow>('billing', 'archived_id_sets', {
  distributedBy: 'advertiser_id',
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    id_count: { type: 'bigint' },
    buckets: { type: 'integer' },
    mask: { type: 'integer' },
  },
});

export interface ArchivedIdsRow {
  advertiser_id: Id;
  bucket: number;
  /** One after another. */
  hashes: Buffer;
}

/** A row for each id would take eight times the room of its hash, so a row holds a few dozen. */
export const archivedIds = new Table<ArchivedIdsRow>('billing', 'archived_ids', {
  distributedBy: 'advertiser_id',
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    bucket: { type: 'integer', primary: true },
    hashes: { type: 'bytea' },
  },
});
