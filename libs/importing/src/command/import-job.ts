import type { Cells } from '../table-types';

export interface Refusal {
  readonly reason: string;
  readonly detail: string;
}

export interface ReadRow<Item> {
  readonly line: number;
  readonly item: Item;
}

/** Takes in one batch, and answers for each row in order: why it was refused, or null. */
export type SettleBatch<Item> = (
  rows: readonly ReadRow<Item>[],
) => Promise<readonly (Refusal | null)[]>;

/** What is particular to one import command. */
export interface ImportJob<Name extends string, Item extends object> {
  readonly batchRows: number;
  /** The field by which a refused row is named. */
  readonly idField: Name;
  /** What to do about each reason for refusal. */
  readonly remedies: Partial<Record<string, string>>;
  /** Why the file may be imported again, such as "nothing is billed twice". */
  readonly whyRepeatIsSafe: string;
  /** The row's item, why it is refused, or null if its quantity is zero and it is skipped. */
  read(cells: Cells<Name>): Item | string | null;
  /** Calls `feed` once, which passes the whole file through `settle`, one batch at a time. */
  run(feed: (settle: SettleBatch<Item>) => Promise<void>): Promise<void>;
  /** What was taken in so far. */
  summary(rejected: number): { json: object; lines: string[] };
}
