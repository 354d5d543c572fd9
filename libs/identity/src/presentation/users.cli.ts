import { CliCommand, commandGroup, printResult, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import { CreatePasswordLink } from '../application/links/create-password-link';
import { Site } from './site';

@CliCommand()
export class UsersCli implements DefinesCommand {
  constructor(
    private readonly commands: CommandBus,
    private readonly site: Site,
  ) {}

  define(program: Command): void {
    commandGroup(program, 'users', 'manage the people who sign in')
      .command('link')
      .description('print a one-time link at which a user chooses a new password')
      .argument('<email>', 'the address that they sign in with')
      .option('--json', 'print the result as JSON')
      .action((email: string, { json }: { json?: true }) => this.link(email, json ?? false));
  }

  private async link(email: string, json: boolean): Promise<void> {
    const { token, expiresAt } = await this.commands.execute(new CreatePasswordLink({ email }));
    const url = this.site.welcomeUrl(token);
    printResult(json, { url, expires_at: expiresAt.toISOString() }, url);
  }
}
