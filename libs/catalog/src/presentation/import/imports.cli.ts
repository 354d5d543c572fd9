import { addSpellingOptions, defineImport, parsingOption } from '@adtill/importing';
import { parseChoice } from '@adtill/kernel';
import { CLI_CALLER, CliCommand, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import { CLEARABLE, type Clearable } from './campaign-rows';
import { catalogImports } from './catalog-imports';

const parseClearable = parsingOption((field) => parseChoice(field, CLEARABLE));

@CliCommand()
export class ImportsCli implements DefinesCommand {
  constructor(private readonly commands: CommandBus) {}

  define(program: Command): void {
    const { advertisers, campaigns, items, opening } = catalogImports(this.commands, CLI_CALLER);
    addSpellingOptions(defineImport(program, advertisers));
    addSpellingOptions(defineImport(program, campaigns)).option(
      '--clear-empty <field>',
      'an empty cell of this field removes the present value, instead of keeping it (repeatable)',
      (field, earlier: Clearable[] | undefined) => [...(earlier ?? []), parseClearable(field)],
    );
    defineImport(program, items).option(
      '--clear-empty <field>',
      'with image_url, an empty cell removes the picture, instead of keeping it',
      parsingOption((field) => parseChoice(field, ['image_url'])),
    );
    addSpellingOptions(defineImport(program, opening)).option(
      '--restore-voided',
      'also enter rows that are the same as a voided item',
    );
  }
}
