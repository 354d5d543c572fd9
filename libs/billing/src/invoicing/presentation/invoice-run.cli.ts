import { formatMoney, groupBy, optional, parseField, parseId, sum } from '@adtill/kernel';
import {
  CliCommand,
  commandGroup,
  Logger,
  printResult,
  type DefinesCommand,
} from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { Presets, SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import { RunInvoices, type AccountOutcome, type InvoiceRun } from '../application/run-invoices';
import { logFailures, showRun, type InvoiceRunResponse } from './invoice-run.dto';

const LOG_INTERVAL_MS = 10_000;

interface RunOptions {
  readonly month: string;
  readonly advertiserId?: string;
  readonly dryRun?: true;
  readonly json?: true;
}

@CliCommand()
export class InvoiceRunCli implements DefinesCommand {
  constructor(
    private readonly commands: CommandBus,
    private readonly logger: Logger,
  ) {}

  define(program: Command): void {
    commandGroup(program, 'invoice', 'issue invoices')
      .command('run')
      .description('close a month, and those before it, and issue their invoices')
      .requiredOption('--month <month>', 'such as 2026-11')
      .option('--advertiser-id <id>', 'only this advertiser')
      .option('--dry-run', 'preview the run, and keep nothing')
      .option('--json', 'print the result as JSON')
      .action((options: RunOptions) => this.run(options));
  }

  private async run({ month, json, ...options }: RunOptions): Promise<void> {
    const dryRun = options.dryRun ?? false;
    const advertiserId = optional(options.advertiserId, (id) =>
      parseField('advertiser_id', id, parseId),
    );
    const outcomes = await showProgress(
      await this.commands.execute(new RunInvoices({ month, advertiserId, graceDays: 0, dryRun })),
    );
    logFailures(this.logger, outcomes);
    const run = await showRun(outcomes, dryRun);
    printResult(json ?? false, run, summaryOf(run, outcomes));
    if (run.held + run.failed > 0) process.exitCode = 1;
  }
}

/** Takes the run to its end, with a bar on a terminal, or a line now and then in a log. */
async function showProgress(run: InvoiceRun): Promise<AccountOutcome[]> {
  const bar = new SingleBar(
    {
      stream: process.stderr,
      format: '{bar} {value} of {total} advertisers | {eta_formatted} left',
      clearOnComplete: process.stderr.isTTY,
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_INTERVAL_MS,
    },
    Presets.shades_classic,
  );
  const outcomes: AccountOutcome[] = [];
  if (run.advertiserCount > 0) bar.start(run.advertiserCount, 0);
  try {
    for await (const outcome of run.outcomes) {
      outcomes.push(outcome);
      bar.increment();
    }
    return outcomes;
  } finally {
    bar.stop();
  }
}

function summaryOf(run: InvoiceRunResponse, outcomes: readonly AccountOutcome[]): string {
  const invoices = outcomes.flatMap((each) => (each.status === 'issued' ? each.invoices : []));
  return [
    `Invoices ${run.dry_run ? 'to be issued' : 'issued'}: ${run.issued}`,
    ...Array.from(
      groupBy(invoices, ({ currency }) => currency),
      ([currency, issued]) => {
        const total = sum(issued, (invoice) => invoice.total);
        return `  ${currency}: ${issued.length}, for ${formatMoney(total, currency)} with tax`;
      },
    ),
    `Advertisers skipped: ${run.skipped}`,
    ...[...groupBy(run.skips, ({ reason }) => reason)].flatMap(([reason, skips]) => [
      `  ${reason}: ${skips.length}`,
      ...skips.flatMap(({ advertiser_id, detail }) =>
        detail ? [`    ${advertiser_id}: ${detail}`] : [],
      ),
    ]),
    `Advertisers failed: ${run.failed}`,
    ...run.failures.map(({ advertiser_id, error }) => `  ${advertiser_id}: ${error.detail}`),
    ...run.warnings.map(({ advertiser_id, detail }) => `Warning for ${advertiser_id}: ${detail}`),
    ...(run.dry_run ? ['This was a preview; nothing was kept.'] : []),
  ].join('\n');
}
