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

/** Takes a file of advertisers or of campaigns through its use case. */
export class CatalogImport<
  Name extends string,
  Item extends { readonly externalId: string },
> implements ImportJob<Name | 'external_id', Item> {
  /** Few, because an advertiser's events wait while a batch holds its lock. */
  readonly batchRows = 25;
  readonly idField = 'external_id';
  readonly whyRepeatIsSafe = 'rows that are already in change nothing';
  readonly remedies = {
    invalid: 'Mend these rows, or give the option that they name.',
    repeated: 'Keep one row for each external_id.',
    unknown_advertiser: 'Import the advertisers first.',
    wrong_status: 'An archived campaign stays archived.',
    budget_below_spend: 'Raise budget_total, or leave it empty to keep the present one.',
  };
  private readonly counts: Record<RowOutcome, number> = { created: 0, updated: 0, unchanged: 0 };
  private readonly firstLines = new Map<string, number>();

  constructor(
    options: ImportOptions,
    readonly read: (cells: Cells<Name | 'external_id'>) => Item | string,
    private readonly save: (items: readonly Item[]) => Promise<RowResult[]>,
  ) {
    if (options.set?.has('external_id')) {
      throw new UsageError('--set cannot give external_id, for every row needs one of its own');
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
    const repeats = rows.map((row) => this.refuseRepeat(row));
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

  /**
   * Two rows for one record would undo each other on every run. Without them no row depends on
   * another, so a dry run can roll back batch by batch and still count as the real run does.
   */
  private refuseRepeat({ line, item }: ReadRow<Item>): Refusal | null {
    const first = this.firstLines.get(item.externalId);
    if (first !== undefined) {
      return { reason: 'repeated', detail: `has the same external_id as line ${first}` };
    }
    // A copy, because a piece of a string keeps the whole block of the file in memory.
    this.firstLines.set(structuredClone(item.externalId), line);
    return null;
  }
}
