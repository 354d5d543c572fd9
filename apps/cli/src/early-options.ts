import { Command } from 'commander';

interface EarlyOptions {
  readonly contexts?: string;
  readonly tenant?: string;
}

/** The options that decide how the application is wired. Every command takes them. */
export function withEarlyOptions(program: Command): Command {
  return program
    .option('--contexts <names>', 'run only these contexts, such as billing or identity,catalog')
    .option('--tenant <name>', 'the tenant to work on, one of ADTILL_TENANTS')
    .configureHelp({ showGlobalOptions: true });
}

/** The application defines most commands, so these are read before the rest can be. */
export function readEarlyOptions(): EarlyOptions {
  const program = withEarlyOptions(new Command()).exitOverride();
  program.parseOptions(process.argv.slice(2));
  return program.opts();
}
