import {
  readIdentifier,
  type Cell,
  type Cells,
  type ImportJob,
  type ImportOptions,
  type ReadRow,
  type Refusal,
  type SettleBatch,
} from '@adtill/importing';
import { required } from '@adtill/kernel';
import { UsageError } from '@adtill/platform';
import type { RowOutcome, RowResult } from '../../application/import/row-results';
import { parseExternalId } from '../../domain/revisable';

export function readExternalId(cell: Cell): string {
  return parseExternalId(readIdentifier(cell));
}

/** What tells the rows of one kind of file apart. */
export interface RowIdentity<Name extends string, Item> {
  /** The field by which a refused row is named. */
  readonly idField: Name;
  /** The fields of `keyOf`, for people to read. */
  readonly keyFields: string;
  readonly keyOf: (item: Item) => string;
  readonly batchRows: number;
}

export const BY_EXTERNAL_ID: RowIdentity<'external_id', { readonly externalId: string }> = {
  idField: 'external_id',
  keyFields: 'external_id',
  keyOf: ({ externalId }) => externalId,
  // Few, because an advertiser's events wait while a batch holds its lock.
  batchRows: 25,
};

/** Takes a file of advertisers, campaigns or items through its use case. */
export class CatalogImport<Name extends string, Item extends object> implements ImportJob<
  Name,
  Item
> {
  readonly batchRows = this.identity.batchRows;
  readonly idField = this.identity.idField;
  readonly whyRepeatIsSafe = 'rows that are already in change nothing';
  readonly remedies = {
    invalid: 'Mend these rows, or give the option that they name.',
    repeated: `Keep one row for each ${this.identity.keyFields}.`,
    unknown_advertiser: 'Import the advertisers first.',
    wrong_status: 'An archived campaign stays as it is.',
    budget_below_spend: 'Raise budget_total, or leave it empty to keep the present one.',
  };
  private readonly counts: Record<RowOutcome, number> = { created: 0, updated: 0, unchanged: 0 };
  private readonly firstLines = new FirstLines();

  constructor(
    private readonly identity: RowIdentity<NoInfer<Name>, NoInfer<Item>>,
    options: ImportOptions,
    readonly read: (cells: Cells<Name>) => Item | string,
    private readonly save: (items: readonly Item[]) => Promise<RowResult[]>,
  ) {
    if (options.set?.has(this.idField)) {
      throw new UsageError(`--set cannot give ${this.idField}, for every row needs one of its own`);
    }
  }

  run(feed: (settle: SettleBatch<Item>) => Promise<void>): Promise<void> {
    return feed((rows) => this.settle(rows));
  }

  summary(rejected: number): { json: object; lines: string[] } {
    const { created, updated, unchanged } = this.counts;
    return {
      json: { ...this.counts, rejected },
      lines: [
        `Created ${created}, updated ${updated}, unchanged ${unchanged}, rejected ${rejected}`,
      ],
    };
  }

  private async settle(rows: readonly ReadRow<Item>[]): Promise<(Refusal | null)[]> {
    const { keyOf, keyFields } = this.identity;
    const repeats = rows.map(({ item, line }) =>
      this.firstLines.refuseRepeat(keyOf(item), line, keyFields),
    );
    const results = await this.save(rows.filter((_, n) => !repeats[n]).map(({ item }) => item));
    let next = 0;
    return repeats.map((repeat) => {
      if (repeat) return repeat;
      const result = required(results[next++], 'a result for each row');
      if (typeof result !== 'string') return { reason: result.code, detail: result.message };
      this.counts[result]++;
      return null;
    });
  }
}

/**
 * Two rows for one record would undo each other on every run. Without them no row depends on
 * another, so a dry run can roll back batch by batch and still count as the real run does.
 */
export class FirstLines {
  private readonly byKey = new Map<string, number>();

  /** `keyFields` says what the key is made of, for people to read. */
  refuseRepeat(key: string, line: number, keyFields: string): Refusal | null {
    const first = this.byKey.get(key);
    if (first !== undefined)
      return { reason: 'repeated', detail: `has the same ${keyFields} as line ${first}` };
    // A copy, because a piece of a string keeps the whole block of the file in memory.
    this.byKey.set(structuredClone(key), line);
    return null;
  }
}
