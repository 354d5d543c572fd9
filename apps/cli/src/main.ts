#!/usr/bin/env node
import 'reflect-metadata';
import { setFlagsFromString } from 'node:v8';
import { configFor, createApp, readConfig } from '@adtill/api';
import { InvalidError } from '@adtill/kernel';
import { actAs, CLI_ACTOR, UsageError } from '@adtill/platform';
import { CommanderError } from 'commander';
import { demoSettings } from './demo/demo';
import { readEarlyOptions } from './early-options';
import { privateDatabase } from './private-database';
import { createProgram } from './program';
import { ProcessTelemetry } from './telemetry/process-telemetry';

// By default V8 lets a busy heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=80');

const FAILED = 1;
const WRONG_USAGE = 2;

async function main(): Promise<void> {
  const { contexts, tenant } = readEarlyOptions();
  const env = process.argv[2] === 'demo' ? demoSettings(process.env) : process.env;
  const given = readConfig({ ...env, ...(contexts && { ADTILL_CONTEXTS: contexts }) });
  const config = tenant === undefined ? given : configFor(given, tenant);
  const telemetry = await ProcessTelemetry.start(config);
  // With tenants, this application only holds the commands; each tenant gets its own.
  const watched = config.tenants.length === 0 ? telemetry.forApp(config.tenant) : undefined;
  const app = await createApp(config, { telemetry: watched, privateDatabase });
  try {
    await actAs({ actor: CLI_ACTOR }, () => createProgram(app, config, telemetry).parseAsync());
  } finally {
    await app.close().finally(() => telemetry.stop());
  }
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    // Commander has already printed the help, or what was wrong.
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  process.stderr.write(`adtill: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode =
    error instanceof UsageError || error instanceof InvalidError ? WRONG_USAGE : FAILED;
});
