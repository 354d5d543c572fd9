import { setImmediate } from 'node:timers/promises';
import type { HeldFile } from '../byte-source';
import { BatchFeed } from '../command/batch-feed';
import type { ImportDefinition, ImportOptions } from '../command/import-command';
import { recordOutcome } from '../command/import-record';
import type { ImportOutcome } from '../command/import-report';
import { RefusedRows } from '../command/refused-rows';
import { TableFile } from '../table-file';
import { UnreadableFileError } from '../table-types';

type Definition = ImportDefinition<string, object>;

/**
 * Imports a file as its command would, inside a server. It goes on if its caller hangs up. The
 * caller records an import that is complete, so that it can store its answer in the same transaction.
 */
export async function importUpload(
  definition: Definition,
  file: HeldFile,
  options: ImportOptions & { readonly maxRows: number },
): Promise<ImportOutcome> {
  await assertReadableWithin(definition, file, options);
  const table = await TableFile.open(file, definition.fields, options);
  try {
    const job = definition.start(table, options);
    const refused = new RefusedRows();
    const feed = new BatchFeed(table, job, async (rows) => {
      for (const row of rows) refused.add(row);
      // A batch of rows that cannot be read waits for no database.
      await setImmediate();
    });
    const outcome = (complete: boolean): ImportOutcome => ({
      table,
      job,
      refused,
      skipped: feed.skipped,
      dryRun: options.dryRun ?? false,
      complete,
    });
    try {
      await job.run((settle) => feed.run(settle, new AbortController().signal));
    } catch (error) {
      await recordOutcome(definition, file.name, outcome(false));
      throw error;
    }
    return outcome(true);
  } finally {
    await table.close();
  }
}

/** Reads the file once beforehand, so that one which is too long or breaks off changes nothing. */
async function assertReadableWithin(
  { name, fields }: Definition,
  file: HeldFile,
  options: ImportOptions & { readonly maxRows: number },
): Promise<void> {
  const table = await TableFile.open(file, fields, options);
  try {
    let rows = 0;
    for await (const chunk of table.chunks()) {
      rows += chunk.length;
      if (rows > options.maxRows) {
        throw new UnreadableFileError(
          `Nothing was imported. ${file.name} has more than ${options.maxRows.toLocaleString('en')} rows: split it, or use the command adtill import ${name}`,
        );
      }
      await setImmediate();
    }
  } finally {
    await table.close();
  }
}
