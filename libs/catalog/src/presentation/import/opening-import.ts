import type { OpeningOutcome } from '@adtill/billing';
import {
  rowCount,
  type Cells,
  type ImportJob,
  type ImportOptions,
  type ReadRow,
  type Refusal,
  type SettleBatch,
} from '@adtill/importing';
import { formatMoney, required, type Money } from '@adtill/kernel';
import type { CommandBus } from '@nestjs/cqrs';
import { ImportOpening, type OpeningRowResult } from '../../application/import/import-opening';
import { FirstLines } from './catalog-import';
import type { OpeningField, OpeningRow } from './opening-rows';

interface OpeningFileOptions extends ImportOptions {
  readonly restoreVoided?: boolean;
}

/** Takes a file of prepaid balances and unpaid invoices into billing. */
export class OpeningImport implements ImportJob<OpeningField, OpeningRow> {
  /** Each row commits alone, so this only bounds a call to billing as another service. */
  readonly batchRows = 100;
  readonly idField = 'advertiser_external_id';
  readonly whyRepeatIsSafe = 'rows that are already in change nothing';
  readonly remedies = {
    invalid: 'Mend these rows, or give the option that they name.',
    repeated: 'Keep one row for each invoice, and one for each advertiser’s balance.',
    unknown_advertiser: 'Import the advertisers first.',
    seller_not_set: 'Set the seller first.',
    opening_conflict:
      'What was imported stands. If it is wrong, void it under the advertiser’s open items. If it was paid since, record the payment.',
    number_in_use:
      'Leave out an invoice that Adtill has already, and void one that was imported for the wrong advertiser. Only if two invoices share a number, add something to this one.',
  };

  private readonly counts: Record<OpeningOutcome, number> = {
    created: 0,
    unchanged: 0,
    zero: 0,
    voided: 0,
  };
  /** By currency, of the rows that are in the books now, so that any run can be compared with the old system. */
  private readonly sums = { prepaid: new Map<string, Money>(), due: new Map<string, Money>() };
  private readonly firstLines = new FirstLines();

  constructor(
    readonly read: (cells: Cells<OpeningField>) => OpeningRow | string,
    private readonly options: OpeningFileOptions,
    private readonly commands: CommandBus,
  ) {}

  run(feed: (settle: SettleBatch<OpeningRow>) => Promise<void>): Promise<void> {
    return feed((rows) => this.settle(rows));
  }

  summary(rejected: number): { json: object; lines: string[] } {
    const { created, unchanged, zero, voided } = this.counts;
    const [prepaid, due] = [formatted(this.sums.prepaid), formatted(this.sums.due)];
    const lines = [
      `Created ${created}, unchanged ${unchanged}, rejected ${rejected}`,
      ...prepaid.map(([currency, sum]) => `Prepaid, for advertisers to spend: ${sum} ${currency}`),
      ...due.map(([currency, sum]) => `Due on invoices: ${sum} ${currency}`),
    ];
    if (zero > 0) lines.push(`Left out ${rowCount(zero)} with no amount.`);
    if (voided > 0)
      lines.push(
        `Left out ${rowCount(voided)} that had been voided; --restore-voided enters such rows again.`,
      );
    const sums = { prepaid: Object.fromEntries(prepaid), due: Object.fromEntries(due) };
    return { json: { ...this.counts, rejected, ...sums }, lines };
  }

  private async settle(rows: readonly ReadRow<OpeningRow>[]): Promise<(Refusal | null)[]> {
    const repeats = rows.map((row) => this.refuseRepeat(row));
    const sent = rows.flatMap(({ item: { amount, ...item } }, place) =>
      amount === null || repeats[place] ? [] : { ...item, amount },
    );
    const { dryRun = false, restoreVoided = false } = this.options;
    const results = await this.commands.execute(
      new ImportOpening({ rows: sent, dryRun, restoreVoided }),
    );
    return rows.map(({ item }, place) => {
      if (item.amount !== null)
        return (
          repeats[place] ?? this.count(item, required(results.shift(), 'a result for each row'))
        );
      this.counts.zero++;
      return null;
    });
  }

  private refuseRepeat({
    line,
    item: { amount, invoice, advertiserExternalId },
  }: ReadRow<OpeningRow>): Refusal | null {
    if (amount === null) return null;
    return invoice
      ? this.firstLines.refuseRepeat(
          `number ${invoice.number.toLowerCase().replace(/^0+/, '')}`,
          line,
          'number',
        )
      : this.firstLines.refuseRepeat(
          `balance ${advertiserExternalId}`,
          line,
          'advertiser’s balance',
        );
  }

  private count({ invoice }: OpeningRow, result: OpeningRowResult): Refusal | null {
    if (result instanceof Error) return { reason: result.code, detail: result.message };
    const { outcome, amount, currency } = result;
    this.counts[outcome]++;
    const sums = invoice ? this.sums.due : this.sums.prepaid;
    if (outcome === 'created' || outcome === 'unchanged')
      sums.set(currency, (sums.get(currency) ?? 0n) + amount);
    return null;
  }
}

function formatted(sums: ReadonlyMap<string, Money>): [currency: string, sum: string][] {
  return Array.from(sums, ([currency, sum]) => [currency, formatMoney(sum, currency)]);
}
