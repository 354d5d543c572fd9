import type { Actor, Caller } from '@adtill/kernel';
import { DiscoveryService } from '@nestjs/core';
import type { Command } from 'commander';

/** Marks a provider that adds to the `adtill` command. The database is open when its action runs. */
export const CliCommand = DiscoveryService.createDecorator<undefined>();

export interface DefinesCommand {
  define(program: Command): void;
}

export const CLI_ACTOR: Actor = 'cli';

/** Whoever can run the command can reach the database, and so may do anything. */
export const CLI_CALLER: Caller = {
  actor: CLI_ACTOR,
  name: 'Command line',
  role: 'admin',
  advertiserId: null,
};

/** The command was called wrongly; it ends with exit status 2. */
export class UsageError extends Error {}

/** A command that only holds others, such as `adtill import`, which several contexts add to. */
export function commandGroup(program: Command, name: string, description: string): Command {
  return (
    program.commands.find((command) => command.name() === name) ??
    program.command(name).description(description)
  );
}

export function printResult(json: boolean, value: unknown, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(value, null, 2) : text}\n`);
}
