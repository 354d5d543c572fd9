import { optional, parseField, parseId, ROLES, type Role } from '@adtill/kernel';
import { CliCommand, commandGroup, printResult, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { Option, type Command } from 'commander';
import { CreateApiKey } from '../application/api-keys/create-api-key';
import { showIssuedApiKey } from './api-keys.dto';

interface CreateOptions {
  readonly name: string;
  readonly role: Role;
  readonly advertiserId?: string;
  readonly json?: true;
}

@CliCommand()
export class KeysCli implements DefinesCommand {
  constructor(private readonly commands: CommandBus) {}

  define(program: Command): void {
    commandGroup(program, 'keys', 'manage API keys')
      .command('create')
      .description('make an API key and print it, this once')
      .requiredOption('--name <name>', 'what the key is for')
      .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
      .option('--advertiser-id <id>', 'limit a manager or viewer to one advertiser')
      .option('--json', 'print the result as JSON')
      .action((options: CreateOptions) => this.create(options));
  }

  private async create({ name, role, advertiserId, json }: CreateOptions): Promise<void> {
    const scope = optional(advertiserId, (id) => parseField('--advertiser-id', id, parseId));
    const issued = await this.commands.execute(
      new CreateApiKey({ name, role, advertiserId: scope }),
    );
    printResult(json ?? false, showIssuedApiKey(issued), issued.secret);
  }
}
