import { fromDecimal, toValues, type Id, type Month } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import { pathOf, type ArchiveFile, type ArchiveRun } from '../domain/archive-file';

export interface ArchiveRunRow {
  id: Id;
  folder: string;
  through: Month;
  file_count: number;
  manifest_bytes: string;
}

export const archiveRuns = new Table<ArchiveRunRow>('billing', 'archive_runs', {
  columns: {
    id: { type: 'uuid', primary: true },
    folder: { type: 'text' },
    through: { type: 'text', collation: 'C' },
    file_count: { type: 'integer' },
    manifest_bytes: { type: 'bigint' },
  },
});

export function toArchiveRunRow(run: ArchiveRun): ArchiveRunRow {
  return { ...toValues(run), manifest_bytes: String(run.manifestBytes) };
}

export function toArchiveRun(row: ArchiveRunRow): ArchiveRun {
  const { id, folder, through } = row;
  return {
    id,
    folder,
    through,
    fileCount: row.file_count,
    manifestBytes: Number(row.manifest_bytes),
  };
}

interface ArchiveFileRow {
  advertiser_id: Id;
  run_id: Id;
  place: number;
  event_count: number;
  bytes: number;
  month: Month;
  currency: string;
  sha256: string;
  billed: string;
  promo: string;
  absorbed: string;
  reversed: string;
}

/** The manifests again, so that a change to a file shows even if its manifest was changed to match. */
export const archiveFiles = new Table<ArchiveFileRow>('billing', 'archive_files', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    run_id: { type: 'uuid', primary: true },
    place: { type: 'integer', primary: true },
    event_count: { type: 'integer' },
    bytes: { type: 'integer' },
    month: { type: 'text', collation: 'C' },
    currency: { type: 'text' },
    sha256: { type: 'text' },
    billed: { type: 'numeric' },
    promo: { type: 'numeric' },
    absorbed: { type: 'numeric' },
    reversed: { type: 'numeric' },
  },
  indices: [{ name: 'archive_files_of_run', columns: ['run_id', 'place'] }],
});

export function toArchiveFileRow({ path, ...file }: ArchiveFile): ArchiveFileRow {
  return toValues(file);
}

export function toArchiveFile(row: ArchiveFileRow): ArchiveFile {
  const { advertiser_id: advertiserId, place, bytes, month, currency, sha256 } = row;
  return {
    runId: row.run_id,
    place,
    advertiserId,
    month,
    currency,
    path: pathOf(advertiserId, month, sha256),
    sha256,
    bytes,
    eventCount: row.event_count,
    billed: fromDecimal(row.billed),
    promo: fromDecimal(row.promo),
    absorbed: fromDecimal(row.absorbed),
    reversed: fromDecimal(row.reversed),
  };
}
