import {
  readFlag,
  readIdentifier,
  readText,
  RowReader,
  type Cell,
  type Cells,
  type ImportOptions,
  type TableField,
  type TableFile,
} from '@adtill/importing';
import { parseEventText, required } from '@adtill/kernel';
import { UsageError } from '@adtill/platform';
import { readExternalId, type RowIdentity } from '../../presentation/import/catalog-import';
import type { ImportedItem } from '../application/import-items';
import { MAX_ITEMS_AT_ONCE } from '../domain/item';

const READERS = {
  advertiser_external_id: readExternalId,
  item: (cell: Cell) => parseEventText(readIdentifier(cell)),
  name: readText,
  landing_url: readText,
  image_url: readText,
  active: readFlag,
};
type ItemField = keyof typeof READERS;
type Values = { [Name in ItemField]: ReturnType<(typeof READERS)[Name]> };

export const ITEM_FIELDS: readonly TableField<ItemField>[] = [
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
  // If this column were overlooked, sellers would pay for clicks on what cannot be bought.
  {
    name: 'active',
    isFlag: true,
    resembles: /^(?:is)?(?:(?:in)?active|enabled|availab\w+|instock|status)$/,
  },
];

interface ItemFileOptions extends ImportOptions {
  readonly clearEmpty?: 'image_url';
}

export const BY_ITEM: RowIdentity<'item', ImportedItem> = {
  idField: 'item',
  keyFields: 'advertiser and item',
  keyOf: ({ advertiserExternalId, item }) => `${advertiserExternalId}\0${item}`,
  batchRows: MAX_ITEMS_AT_ONCE,
};

export function itemReader(
  table: TableFile<ItemField>,
  options: ItemFileOptions,
): (cells: Cells<ItemField>) => ImportedItem | string {
  if (options.clearEmpty && !table.format.columns.used.has('image_url'))
    throw new UsageError('--clear-empty image_url needs a column for image_url');
  const reader = new RowReader<Values>(ITEM_FIELDS, READERS, options);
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
