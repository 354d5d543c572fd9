import { CliCommand, printResult, type DefinesCommand } from '@adtill/platform';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Presets, SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import {
  ArchiveEvents,
  MAX_EVENTS_PER_FILE,
  type ArchiveProgress,
} from '../application/archive-events';
import { PreviewArchive } from '../application/preview-archive';
import { previewAsJson, previewAsText, resultAsJson, resultAsText } from './archive-report';

const LOG_INTERVAL_MS = 10_000;

interface Options {
  readonly through: string;
  readonly to: string;
  readonly eventsPerFile?: number;
  readonly dryRun?: true;
  readonly json?: true;
}

@CliCommand()
export class ArchiveCli implements DefinesCommand {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  define(program: Command): void {
    program
      .command('archive')
      .description('move the invoiced events of closed months from the database to files')
      .requiredOption('--through <month>', 'the last month to archive, such as 2026-11')
      .requiredOption('--to <folder>', 'where the files go; they will be the only copy')
      .option(
        '--events-per-file <count>',
        `fewer hold an account for less time (default and most: ${MAX_EVENTS_PER_FILE})`,
        Number,
      )
      .option('--dry-run', 'count the events, and change nothing')
      .option('--json', 'print the result as JSON')
      .action((options: Options) => (options.dryRun ? this.preview(options) : this.run(options)));
  }

  private async preview({ through, json }: Options): Promise<void> {
    const preview = await this.queries.execute(new PreviewArchive({ through }));
    printResult(json ?? false, previewAsJson(preview), previewAsText(preview));
  }

  private async run({ through, to: folder, eventsPerFile, json }: Options): Promise<void> {
    const bar = new SingleBar(
      {
        stream: process.stderr,
        format: '{bar} {value} of {total} advertisers | {eventCount} events archived',
        clearOnComplete: process.stderr.isTTY,
        linewrap: true,
        noTTYOutput: true,
        notTTYSchedule: LOG_INTERVAL_MS,
      },
      Presets.shades_classic,
    );
    const onProgress = ({ advertisers, advertisersDone, eventCount }: ArchiveProgress): void => {
      if (bar.isActive) bar.update(advertisersDone, { eventCount });
      else bar.start(advertisers, advertisersDone, { eventCount });
    };
    const result = await this.commands
      .execute(new ArchiveEvents({ through, folder, eventsPerFile, onProgress }))
      .finally(() => bar.stop());
    printResult(json ?? false, resultAsJson(result), resultAsText(result));
    if (!result.complete) process.exitCode = 1;
  }
}
