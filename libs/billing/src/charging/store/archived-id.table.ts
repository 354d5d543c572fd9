import type { Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';

export interface ArchivedIdSetRow {
  advertiser_id: Id;
  id_count: string;
  buckets: number;
  /** The fewest low bits that can number every bucket. */
  mask: number;
}

/** The size of each advertiser's hash table, which a look-up reads in the same statement. */
export const archivedIdSets = new Table<ArchivedIdSetRow>('billing', 'archived_id_sets', {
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

/** A row for each id would take five times the room of its hash, so a row holds a few dozen. */
export const archivedIds = new Table<ArchivedIdsRow>('billing', 'archived_ids', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    bucket: { type: 'integer', primary: true },
    hashes: { type: 'bytea' },
  },
});
