import { formatMoney, fromDecimal, sum, type Id, type Money, type Month } from '@adtill/kernel';
import type { EventRecord } from './event-record';

/** One call of `adtill archive`, which has one manifest. */
export interface ArchiveRun {
  readonly id: Id;
  readonly folder: string;
  readonly through: Month;
  readonly fileCount: number;
  /** How much of the manifest lists files whose events have been deleted. */
  readonly manifestBytes: number;
}

interface FileSums {
  readonly eventCount: number;
  /** With what was reversed later. */
  readonly billed: Money;
  readonly promo: Money;
  readonly absorbed: Money;
  readonly reversed: Money;
}

export interface WrittenFile {
  /** Within the folder. */
  readonly path: string;
  readonly sha256: string;
  readonly bytes: number;
}

/** Events of one advertiser and one month. */
export interface ArchiveFile extends WrittenFile, FileSums {
  readonly runId: Id;
  /** In its run's manifest, from 1. */
  readonly place: number;
  readonly advertiserId: Id;
  readonly month: Month;
  readonly currency: string;
}

export function sumsOf(records: readonly EventRecord[]): FileSums {
  const total = (column: keyof EventRecord, of = records): Money =>
    sum(of, (record) => fromDecimal(record[column]));
  return {
    eventCount: records.length,
    billed: total('billed'),
    promo: total('promo'),
    absorbed: total('absorbed'),
    reversed: total(
      'billed',
      records.filter((record) => record.reversal_id !== ''),
    ),
  };
}

/** A name follows from the content, so no two files share one, and a repeat writes the same file. */
export function pathOf(advertiserId: Id, month: Month, sha256: string): string {
  return `${month}/${advertiserId}-${sha256.slice(0, 20)}.csv.gz`;
}

export function manifestPathOf(runId: Id): string {
  return `manifest-${runId}.csv`;
}

export const MANIFEST_HEADER =
  'file,sha256,bytes,advertiser_id,month,currency,events,billed,promo,absorbed,reversed';

/** No cell holds a user's text, so none needs quotes. */
export function manifestLineOf(file: ArchiveFile): string {
  const { path, sha256, bytes, advertiserId, month, currency, eventCount } = file;
  const amounts = [file.billed, file.promo, file.absorbed, file.reversed].map((amount) =>
    formatMoney(amount, currency),
  );
  return [path, sha256, bytes, advertiserId, month, currency, eventCount, ...amounts].join(',');
}
