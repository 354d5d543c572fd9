import { open, type FileHandle } from 'node:fs/promises';
import { InvalidError, parseDecimal, toDecimal } from '@adtill/kernel';
import {
  addFileOptions,
  CLI_ACTOR,
  CliCommand,
  commandGroup,
  parsingOption,
  printResult,
  TableFile,
  UsageError,
  type DefinesCommand,
} from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import { ChargeEvents } from '../../application/charging/charge-events';
import { RehearseCharges } from '../../application/charging/rehearse-charges';
import { EventImport } from './event-import';
import { EVENT_FIELDS, EventRows, type EventField, type EventFileOptions } from './event-rows';
import { ImportProgress } from './import-progress';
import { describeColumns, reportAsJson, reportAsText } from './import-report';

/** Causes that the user can mend. Absorbing is final, so these rows wait for the next import. */
const MENDABLE = ['not_started', 'out_of_funds'] as const;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

interface Options extends EventFileOptions {
  readonly dryRun?: boolean;
  readonly absorb?: boolean;
  readonly rejects?: string;
  readonly json?: boolean;
}

@CliCommand()
export class ImportEventsCli implements DefinesCommand {
  constructor(private readonly commands: CommandBus) {}

  define(program: Command): void {
    const command = commandGroup(program, 'import', 'load data from a file')
      .command('events')
      .description('bill a CSV, TSV or JSON Lines log; importing it again bills nothing twice')
      .argument('<file>', `with the fields ${EVENT_FIELDS.map(({ name }) => name).join(', ')}`);
    addFileOptions(command, EVENT_FIELDS)
      .option(
        '--price-scale <factor>',
        'multiply prices, such as 0.01 for cents',
        parsingOption(parseScale),
      )
      .option('--dry-run', 'show what would be billed, and keep nothing')
      .option('--absorb', `also record rows that are ${MENDABLE.join(' or ')}, for good`)
      .option('--rejects <file>', 'list every refused row in this new file, as JSON Lines')
      .option('--json', 'print the result as JSON')
      .action((path: string, options: Options) => this.importFile(path, options));
  }

  private async importFile(path: string, options: Options): Promise<void> {
    const table = await TableFile.open(path, EVENT_FIELDS, options);
    let rejects: FileHandle | undefined;
    try {
      const rows = new EventRows(table, options);
      if (options.rejects !== undefined) rejects = await createNew(options.rejects);
      process.stderr.write(`${describeColumns(table, options.set)}\n`);
      await this.importTable(table, rows, rejects, options);
    } finally {
      await rejects?.close();
      await table.close();
    }
  }

  private async importTable(
    table: TableFile<EventField>,
    rows: EventRows,
    rejects: FileHandle | undefined,
    options: Options,
  ): Promise<void> {
    const progress = new ImportProgress(table.file.sizeBytes);
    const job = new EventImport(table, rows, async (refused) => {
      progress.update(table.file.bytesRead, job.tally.rows);
      await rejects?.appendFile(refused.map((row) => `${JSON.stringify(row)}\n`).join(''));
    });
    const interruption = new AbortController();
    const interrupt = (): void =>
      interruption.abort(
        new Error('Interrupted. Run the same command again to go on: nothing is billed twice'),
      );
    // Once only, so that a second Ctrl-C ends the process at once.
    for (const signal of STOP_SIGNALS) process.once(signal, interrupt);

    let complete = false;
    try {
      await this.charge(job, options, interruption.signal);
      complete = true;
    } finally {
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
      progress.stop();
      // What was billed before a failure stays billed, so it is reported then too.
      const outcome = { table, tally: job.tally, dryRun: options.dryRun ?? false, complete };
      printResult(options.json ?? false, reportAsJson(outcome), reportAsText(outcome));
    }
    if (job.tally.rejected > 0) process.exitCode = 1;
  }

  private async charge(job: EventImport, options: Options, signal: AbortSignal): Promise<void> {
    const terms = { actor: CLI_ACTOR, refuse: options.absorb ? [] : MENDABLE };
    if (options.dryRun) {
      await this.commands.execute(
        new RehearseCharges((charge) => job.run((events) => charge({ events, ...terms }), signal)),
      );
    } else {
      await job.run(
        (events) => this.commands.execute(new ChargeEvents({ events, ...terms })),
        signal,
      );
    }
  }
}

function parseScale(text: string): string {
  const scale = parseDecimal(text, 9);
  if (scale === 0n) throw new InvalidError('must be more than zero');
  return toDecimal(scale);
}

/** Never replaces a file: a slip of the hand could name the log itself. */
async function createNew(path: string): Promise<FileHandle> {
  try {
    return await open(path, 'wx');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(`--rejects: ${code === 'EEXIST' ? `${path} already exists` : message}`);
  }
}
