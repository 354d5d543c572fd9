import { Lifecycle, VERSION, type Config } from '@adtill/api';
import { CliCommand, DEFAULT_SHARDS, Migrator, type DefinesCommand } from '@adtill/platform';
import { DiscoveryService } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Command } from 'commander';
import { demo } from './demo/demo';
import { distribute, parseShards, type DistributeOptions } from './distribute';
import { withEarlyOptions } from './early-options';
import { migrate } from './migrate';
import { serve } from './serve';
import type { ProcessTelemetry } from './telemetry/process-telemetry';
import { verify, type VerifyOptions } from './verify';

interface JsonOption {
  readonly json?: true;
}

export function createProgram(
  app: NestFastifyApplication,
  config: Config,
  telemetry: ProcessTelemetry,
): Command {
  const lifecycle = app.get(Lifecycle);
  const program = withEarlyOptions(new Command('adtill'))
    .description('The money side of an ad business')
    .version(VERSION)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();

  const serveCommand = program
    .command('serve')
    .description('run the API and its workers')
    .option('--migrate', 'first apply migrations to DATABASE_URL')
    .action(({ migrate }: { migrate?: true }) =>
      serve(app, config, telemetry, { migrate: migrate ?? false }),
    );

  const demoCommand = program
    .command('demo')
    .description('run a made-up marketplace on a throwaway database')
    .action(demo);

  const migrateCommand = program
    .command('migrate')
    .description('bring the database up to date')
    .option('--json', 'print the result as JSON')
    .action(({ json }: JsonOption) => migrate(app, config, json ?? false));

  const distributeCommand = program
    .command('distribute')
    .description('migrate, and spread billing’s large tables over a Citus cluster')
    .option('--shards <count>', `how many parts to make (default: ${DEFAULT_SHARDS})`, parseShards)
    .option('--json', 'print the result as JSON')
    .action((options: DistributeOptions) => distribute(app, config, options));

  program
    .command('verify')
    .description('work out every total again from events and postings')
    .option('--since <date>', 'check only the month of this day, and later ones')
    .option(
      '--archive <folder>',
      'also check the files of adtill archive; repeat it for several folders',
      (folder, earlier: string[] | undefined) => [...(earlier ?? []), folder],
    )
    .option('--json', 'print the result as JSON')
    .action((options: VerifyOptions) => verify(app, config, options));

  for (const { instance } of app
    .get(DiscoveryService)
    .getProviders({ metadataKey: CliCommand.KEY })) {
    (instance as DefinesCommand).define(program);
  }

  return program.hook('preAction', async (_, command) => {
    if ([serveCommand, demoCommand, migrateCommand, distributeCommand].includes(command)) return;
    await lifecycle.openDatabase(config, { migrate: false });
    if ((await app.get(Migrator).pending()).length > 0) {
      throw new Error('The database is not up to date; run adtill migrate first');
    }
  });
}
