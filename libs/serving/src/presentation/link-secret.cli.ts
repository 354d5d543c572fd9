import { CliCommand, commandGroup, printResult, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import { RotateLinkSecret } from '../application/rotate-link-secret';

interface RotateOptions {
  readonly revokeOld?: true;
  readonly json?: true;
}

@CliCommand()
export class LinkSecretCli implements DefinesCommand {
  constructor(private readonly commands: CommandBus) {}

  define(program: Command): void {
    commandGroup(program, 'link-secret', 'manage the secret that signs tracking links')
      .command('rotate')
      .description('sign with a new secret from now on')
      .option('--revoke-old', 'after a leak: every link handed out so far stops working')
      .option('--json', 'print the result as JSON')
      .action((options: RotateOptions) => this.rotate(options));
  }

  private async rotate({ revokeOld, json }: RotateOptions): Promise<void> {
    const rotation = await this.commands.execute(
      new RotateLinkSecret({ revokeOld: revokeOld ?? false }),
    );
    const earlier = revokeOld ? 'no longer work' : 'keep working';
    const text = `Secret ${rotation.number} signs from now on. Earlier links ${earlier}.`;
    printResult(json ?? false, rotation, text);
  }
}
