import {
  defineImport,
  quoted,
  readKeyword,
  readText,
  RowReader,
  UnreadableFileError,
  type Cells,
  type ImportOptions,
  type TableField,
  type TableFile,
} from '@adtill/importing';
import { required } from '@adtill/kernel';
import { CliCommand, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import {
  ImportAdvertisers,
  type ImportedAdvertiser,
} from '../../application/import/import-advertisers';
import { BY_EXTERNAL_ID, CatalogImport, readExternalId } from './catalog-import';

const READERS = {
  external_id: readExternalId,
  name: readText,
  country: readKeyword,
  currency: readKeyword,
  time_zone: readText,
};
type Field = keyof typeof READERS;

const FIELDS: readonly TableField<Field>[] = [
  { name: 'external_id', required: true },
  { name: 'name', resembles: /^(?:advertiser|company)(?:name)?$/ },
  { name: 'country', resembles: /^country/ },
  { name: 'currency', resembles: /^currency/ },
  // It never changes, so it must not take its default while in doubt.
  { name: 'time_zone', whenAbsent: 'UTC for a new advertiser', resembles: /zone|^tz$/ },
];

const CAMPAIGN_COLUMN =
  /^(?:advertiser.?external.?id|pricing.?model|rate|budget.?(?:total|daily))$/i;

@CliCommand()
export class ImportAdvertisersCli implements DefinesCommand {
  constructor(private readonly commands: CommandBus) {}

  define(program: Command): void {
    defineImport(program, {
      name: 'advertisers',
      description: 'create or update advertisers by external_id',
      fields: FIELDS,
      start: (table, options) =>
        new CatalogImport(BY_EXTERNAL_ID, options, advertiserReader(table, options), (rows) =>
          this.commands.execute(new ImportAdvertisers({ rows, dryRun: options.dryRun ?? false })),
        ),
    });
  }
}

function advertiserReader(
  table: TableFile<Field>,
  options: ImportOptions,
): (cells: Cells<Field>) => ImportedAdvertiser | string {
  // Campaigns have an external_id and a name too, so their file would rename advertisers.
  const foreign = table.format.columns.ignored.find((column) => CAMPAIGN_COLUMN.test(column));
  if (foreign !== undefined && !options.map?.has('external_id')) {
    throw new UnreadableFileError(
      `Nothing was imported. The column ${quoted(foreign)} suggests a file of campaigns. If it holds advertisers, name the column of their ids with --map external_id=COLUMN`,
    );
  }
  const reader = new RowReader<Record<Field, string>>(FIELDS, READERS, options);
  return (cells) => {
    const row = reader.read(cells);
    if (typeof row === 'string') return row;
    const { name, country, currency, time_zone: timeZone } = row;
    return {
      externalId: required(row.external_id, 'an id'),
      name,
      country,
      currency,
      timeZone,
      details: undefined,
    };
  };
}
