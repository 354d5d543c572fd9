import {
  defineImport,
  parsingOption,
  readFlag,
  readIdentifier,
  readText,
  RowReader,
  TableFile,
  type Cell,
  type Cells,
  type ImportOptions,
  type TableField,
} from '@adtill/importing';
import { parseChoice, parseEventText, required } from '@adtill/kernel';
import { CliCommand, UsageError, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import {
  CatalogImport,
  readExternalId,
  type RowIdentity,
} from '../../presentation/import/catalog-import';
import { ImportItems, type ImportedItem } from '../application/import-items';
import { MAX_ITEMS_AT_ONCE } from '../domain/item';

const READERS = {
  advertiser_external_id: readExternalId,
  item: (cell: Cell) => parseEventText(readIdentifier(cell)),
  name: readText,
  landing_url: readText,
  image_url: readText,
  active: readFlag,
};
type Field = keyof typeof READERS;
type Values = { [Name in Field]: ReturnType<(typeof READERS)[Name]> };

const FIELDS: readonly TableField<Field>[] = [
  {
    name: 'advertiser_external_id',
    required: true,
    joins: 'id',
    resembles: /^(?:advertiser|seller|vendor|merchant)(?:id)?$/,
  },
  {
    name: 'item',
    required: true,
    joins: 'id',
    isKey: true,
    resembles: /^(?:sku|(?:item|product|listing)?id)$/,
  },
  { name: 'name', resembles: /^(?:item|product)?(?:name|title)$/, joins: 'text' },
  { name: 'landing_url', resembles: /^(?:product|item)?(?:url|link)$|^landing/ },
  { name: 'image_url', resembles: /^(?:image|picture|photo)(?:link)?$/ },
  // Overlooked, it would let sellers pay for clicks on what cannot be bought.
  {
    name: 'active',
    isFlag: true,
    resembles: /^(?:is)?(?:(?:in)?active|enabled|availab\w+|instock|status)$/,
  },
];

interface ItemFileOptions extends ImportOptions {
  readonly clearEmpty?: 'image_url';
}

@CliCommand()
export class ImportItemsCli implements DefinesCommand {
  constructor(private readonly commands: CommandBus) {}

  define(program: Command): void {
    defineImport(program, {
      name: 'items',
      description: 'create or update advertisers’ items',
      fields: FIELDS,
      start: (table, options) =>
        new CatalogImport(BY_ITEM, options, itemReader(table, options), (rows) =>
          this.commands.execute(new ImportItems({ rows, dryRun: options.dryRun ?? false })),
        ),
    }).option(
      '--clear-empty <field>',
      'with image_url, an empty cell removes the picture, instead of keeping it',
      parsingOption((field) => parseChoice(field, ['image_url'])),
    );
  }
}

const BY_ITEM: RowIdentity<'item', ImportedItem> = {
  idField: 'item',
  keyFields: 'advertiser and item',
  keyOf: ({ advertiserExternalId, item }) => `${advertiserExternalId}\0${item}`,
  batchRows: MAX_ITEMS_AT_ONCE,
};

function itemReader(
  table: TableFile<Field>,
  options: ItemFileOptions,
): (cells: Cells<Field>) => ImportedItem | string {
  if (options.clearEmpty && !table.format.columns.used.has('image_url'))
    throw new UsageError('--clear-empty image_url needs a column for image_url');
  const reader = new RowReader<Values>(FIELDS, READERS, options);
  return (cells) => {
    const row = reader.read(cells);
    if (typeof row === 'string') return row;
    return {
      advertiserExternalId: required(row.advertiser_external_id, 'an advertiser'),
      item: required(row.item, 'an item'),
      name: row.name,
      landingUrl: row.landing_url,
      imageUrl: row.image_url ?? (options.clearEmpty ? null : undefined),
      active: row.active,
    };
  };
}
