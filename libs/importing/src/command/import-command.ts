import { open, type FileHandle } from 'node:fs/promises';
import { basename } from 'node:path';
import type { ImportRun } from '@adtill/kernel';
import { commandGroup, UsageError } from '@adtill/platform';
import type { Command } from 'commander';
import { addFileOptions, type FileOptions } from '../file-options';
import { TableFile } from '../table-file';
import type { TableField } from '../table-types';
import { BatchFeed } from './batch-feed';
import type { ImportJob } from './import-job';
import { ImportProgress } from './import-progress';
import { recordOutcome } from './import-record';
import { describeColumns, printOutcome, type ImportOutcome } from './import-report';
import { interruptibly } from './interruption';
import { RefusedRows } from './refused-rows';

export interface ImportOptions extends FileOptions {
  readonly dryRun?: boolean;
  readonly rejects?: string;
  readonly json?: boolean;
}

export interface ImportDefinition<Name extends string, Item extends object> {
  readonly name: string;
  readonly description: string;
  readonly fields: readonly TableField<Name>[];
  /** `options` also has those that the caller adds to the command. */
  start(table: TableFile<Name>, options: ImportOptions): ImportJob<Name, Item>;
  /** Leaves the import's entry in the audit trail. */
  record(run: ImportRun): Promise<void>;
}

export function importGroup(program: Command): Command {
  return commandGroup(
    program,
    'import',
    'load data from a CSV, TSV, JSON Lines or .xlsx file, also gzipped',
  );
}

/** Adds `adtill import NAME FILE`, with the options and the report that every import has. */
export function defineImport<Name extends string, Item extends object>(
  program: Command,
  definition: ImportDefinition<Name, Item>,
): Command {
  const { name, description, fields } = definition;
  const command = importGroup(program)
    .command(name)
    .description(description)
    .argument(
      '<file>',
      `or - for standard input, with the fields ${fields.map((field) => field.name).join(', ')}`,
    )
    .option('--dry-run', 'show the result, and keep nothing')
    .option('--rejects <file>', 'list every refused row in this new file, as JSON Lines')
    .option('--json', 'print the result as JSON');
  return addFileOptions(command, fields).action(async (path: string, options: ImportOptions) => {
    const table = await TableFile.open(path, fields, options);
    let rejects: FileHandle | undefined;
    try {
      const job = definition.start(table, options);
      if (options.rejects !== undefined) rejects = await createNew(options.rejects);
      process.stderr.write(`${describeColumns(table, fields, options.set)}\n`);
      const file = path === '-' ? 'standard input' : basename(path);
      await importTable(table, job, rejects, options, (outcome) =>
        recordOutcome(definition, file, outcome),
      );
    } finally {
      await rejects?.close();
      await table.close();
    }
  });
}

async function importTable<Name extends string, Item extends object>(
  table: TableFile<Name>,
  job: ImportJob<Name, Item>,
  rejects: FileHandle | undefined,
  { dryRun = false, json = false }: ImportOptions,
  record: (outcome: ImportOutcome) => Promise<void>,
): Promise<void> {
  const progress = new ImportProgress(table.file.sizeBytes);
  const refused = new RefusedRows();
  const feed = new BatchFeed(table, job, async (rows) => {
    for (const row of rows) refused.add(row);
    progress.update(table.file.bytesRead, feed.rows);
    await rejects?.appendFile(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  });

  let complete = false;
  try {
    await interruptibly(
      `Interrupted. Run the same command again to go on: ${job.whyRepeatIsSafe}`,
      (signal) => job.run((settle) => feed.run(settle, signal)),
    );
    complete = true;
  } finally {
    progress.stop();
    // What was imported before a failure stays, so it is reported then too.
    const outcome = { table, job, refused, skipped: feed.skipped, dryRun, complete };
    printOutcome(json, outcome);
    await record(outcome);
  }
  if (refused.count > 0) process.exitCode = 1;
}

/** Never replaces a file: a slip of the hand could name the one being imported. */
async function createNew(path: string): Promise<FileHandle> {
  try {
    return await open(path, 'wx');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(`--rejects: ${code === 'EEXIST' ? `${path} already exists` : message}`);
  }
}
