import type {
  Cells,
  ImportJob,
  ImportOptions,
  ReadRow,
  Refusal,
  SettleBatch,
  TableFile,
} from '@adtill/importing';
import { required, type Clock, type Transactor } from '@adtill/kernel';
import type { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ChargeEvents, type ChargeEventsInput } from '../../application/charge-events';
import { DryRunCharges } from '../../application/dry-run-charges';
import type { EventResult } from '../../domain/charge';
import type { DailyTotal } from '../../domain/totals';
import { parseEvents } from '../parse-events';
import { CurrencyCheck } from './currency-check';
import { EventRows, type EventField, type EventFileOptions, type EventInput } from './event-rows';
import { ExternalIds } from './external-ids';
import { summaryAsJson, summaryAsLines } from './import-report';
import { ImportTally } from './import-tally';

/** Causes that the user can mend. Absorbing is final, so these rows wait for the next import. */
export const MENDABLE = ['not_started', 'out_of_funds'] as const;

interface Options extends ImportOptions, EventFileOptions {
  readonly absorb?: boolean;
}

/** Takes one file through charging. */
export class EventImport implements ImportJob<EventField, EventInput> {
  readonly batchRows = 2_000;
  readonly idField = 'id';
  readonly whyRepeatIsSafe = 'nothing is billed twice';
  readonly remedies = {
    invalid: 'Mend these rows, or give the option that they name.',
    unknown_campaign:
      "campaign_id takes the id that Adtill gave the campaign, and campaign_external_id the campaign's external_id.",
    ambiguous_campaign:
      'These external ids have moved between campaigns. Name the campaign of these rows by its campaign_id.',
    id_conflict:
      'These ids were recorded with other content, which stands. Use the options of the first import, or give new events ids of their own.',
    before_start:
      "The system that Adtill took over from bills these days. If it did not, move the seller's books_start_on earlier.",
    too_old:
      'These ids or months are archived. What was billed then stands. Bill anything that was missed as a fee.',
    not_started: "Move the campaign's starts_on earlier, or record them unbilled with --absorb.",
    out_of_funds:
      'Record a payment or raise the credit limit, or bill only what the funds cover with --absorb.',
  };
  private readonly tally = new ImportTally();
  private readonly rows: EventRows;
  private readonly externalIds: ExternalIds;
  private readonly currencyCheck: CurrencyCheck;
  private dryRunSpent: readonly DailyTotal[] = [];

  constructor(
    private readonly table: TableFile<EventField>,
    private readonly options: Options,
    private readonly commands: CommandBus,
    queries: QueryBus,
    private readonly transactor: Transactor,
    private readonly clock: Clock,
  ) {
    this.rows = new EventRows(table, options);
    this.externalIds = new ExternalIds(queries);
    this.currencyCheck = new CurrencyCheck(queries);
  }

  read(cells: Cells<EventField>): EventInput | string | null {
    return this.rows.read(cells);
  }

  run(feed: (settle: SettleBatch<EventInput>) => Promise<void>): Promise<void> {
    const settleAll = (): Promise<void> => feed((rows) => this.settle(rows));
    // The batches of a dry run share a transaction, in which each finds the ids of those before it.
    return this.options.dryRun ? this.transactor.run(settleAll, { dryRun: true }) : settleAll();
  }

  summary(rejected: number): { json: object; lines: string[] } {
    return {
      json: summaryAsJson(this.tally, rejected),
      lines: summaryAsLines(this.tally, rejected, this.table.format.columns.used),
    };
  }

  private async settle(rows: readonly ReadRow<EventInput>[]): Promise<(Refusal | null)[]> {
    const withCampaigns = await this.externalIds.resolve(rows.map(({ item }) => item));
    const resolved = await this.currencyCheck.apply(withCampaigns);
    const sent = resolved.filter((event) => !('reason' in event));
    const results = await this.charge({
      events: parseEvents(sent, this.clock.now()),
      refuse: this.options.absorb ? [] : MENDABLE,
    });
    let next = 0;
    return resolved.map((event) => {
      if ('reason' in event) return event;
      const result = required(results[next++], 'a result for each event');
      if (result.status === 'rejected') return result;
      this.tally.accept(event, result);
      return null;
    });
  }

  private async charge(input: ChargeEventsInput): Promise<EventResult[]> {
    if (!this.options.dryRun) return this.commands.execute(new ChargeEvents(input));
    const dryRun = new DryRunCharges({ ...input, spent: this.dryRunSpent });
    const { results, spent } = await this.commands.execute(dryRun);
    this.dryRunSpent = spent;
    return results;
  }
}
