import { addSpellingOptions, defineImport, parsingOption } from '@adtill/importing';
import { parseChoice } from '@adtill/kernel';
import { CLI_CALLER, CliCommand, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import { ImportCampaigns } from '../../application/import/import-campaigns';
import { CAMPAIGN_FIELDS, campaignReader, CLEARABLE, type Clearable } from './campaign-rows';
import { BY_EXTERNAL_ID, CatalogImport } from './catalog-import';

const parseClearable = parsingOption((field) => parseChoice(field, CLEARABLE));

@CliCommand()
export class ImportCampaignsCli implements DefinesCommand {
  constructor(private readonly commands: CommandBus) {}

  define(program: Command): void {
    const command = defineImport(program, {
      name: 'campaigns',
      description: 'create or update campaigns by external_id',
      fields: CAMPAIGN_FIELDS,
      start: (table, options) =>
        new CatalogImport(BY_EXTERNAL_ID, options, campaignReader(table, options), (rows) =>
          this.commands.execute(
            new ImportCampaigns({ rows, caller: CLI_CALLER, dryRun: options.dryRun ?? false }),
          ),
        ),
    });
    addSpellingOptions(command).option(
      '--clear-empty <field>',
      'an empty cell of this field removes the present value, instead of keeping it (repeatable)',
      (field, earlier: Clearable[] | undefined) => [...(earlier ?? []), parseClearable(field)],
    );
  }
}
