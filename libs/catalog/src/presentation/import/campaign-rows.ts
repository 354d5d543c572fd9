import {
  NumberReader,
  readFlag,
  readIdentifier,
  readKeyword,
  readText,
  RowReader,
  StatedCurrencies,
  TimeReader,
  UnreadableFileError,
  withoutCurrency,
  type Cells,
  type ImportOptions,
  type TableField,
  type TableFile,
} from '@adtill/importing';
import {
  parseChoice,
  parseCurrency,
  parseId,
  PRICING_MODELS,
  required,
  type Id,
  type PricingModel,
} from '@adtill/kernel';
import { UsageError } from '@adtill/platform';
import type { ImportedCampaign } from '../../application/import/import-campaigns';
import type { Status } from '../../domain/campaign';
import { PACINGS, type Pacing } from '../../domain/campaign-settings';
import { readExternalId } from './catalog-import';
import { readStatus } from './status-reader';

export const CLEARABLE = [
  'budget_total',
  'budget_daily',
  'ends_on',
  'landing_url',
  'purchase_order',
] as const;
export type Clearable = (typeof CLEARABLE)[number];

interface Values extends Record<Clearable, string> {
  external_id: string;
  advertiser_external_id: string;
  advertiser_id: Id;
  name: string;
  pricing_model: PricingModel;
  rate: string;
  currency: string;
  starts_on: string;
  pacing: Pacing;
  all_items: boolean;
  status: Status;
}
type CampaignField = keyof Values;

/** A limit, a date or a status that was overlooked would let a campaign spend what it should not. */
export const CAMPAIGN_FIELDS: readonly TableField<CampaignField>[] = [
  { name: 'external_id', required: true, joins: 'id', isKey: true },
  { name: 'advertiser_external_id', or: 'advertiser_id', resembles: /^advertiser$/, joins: 'id' },
  { name: 'advertiser_id', or: 'advertiser_external_id' },
  { name: 'name', resembles: /^campaign(?:name)?$/, joins: 'text' },
  { name: 'pricing_model', resembles: /^(?:pricing|model)$/ },
  { name: 'rate', resembles: /^(?:max)?(?:bid|price|cp[mca])$|^rate/ },
  { name: 'currency', alias: 'currency code' },
  { name: 'budget_total', resembles: /budget/ },
  { name: 'budget_daily', resembles: /daily|perday|daybudget/ },
  { name: 'starts_on', resembles: /^(?:start|begin)|^from$/ },
  { name: 'ends_on', resembles: /^(?:end|stop|expir)|^(?:to|until)$/ },
  { name: 'pacing' },
  { name: 'landing_url', resembles: /url$|^landing/ },
  { name: 'purchase_order', resembles: /^po(?:number)?$/ },
  { name: 'all_items', isFlag: true },
  { name: 'status', resembles: /status|^(?:state|(?:is)?(?:active|enabled|paused|archived))$/ },
];

const AMOUNTS = ['rate', 'budget_total', 'budget_daily'] as const;
const SHARED_WITH_ADVERTISERS = new Set(['external_id', 'name', 'currency', 'status']);

interface CampaignFileOptions extends ImportOptions {
  /** The fields in which an empty cell removes the present value. */
  readonly clearEmpty?: readonly Clearable[];
}

export function campaignReader(
  table: TableFile<CampaignField>,
  options: CampaignFileOptions,
): (cells: Cells<CampaignField>) => ImportedCampaign | string {
  assertColumnsFit(table, options);
  const times = TimeReader.of(table, ['starts_on', 'ends_on'], options);
  const numbers = NumberReader.of(table, AMOUNTS, options);
  const currencies = new StatedCurrencies(table, AMOUNTS, options);
  const reader = new RowReader<Values>(
    CAMPAIGN_FIELDS,
    {
      external_id: readExternalId,
      advertiser_external_id: readExternalId,
      advertiser_id: parseId,
      name: readText,
      pricing_model: (cell) => parseChoice(readKeyword(cell), PRICING_MODELS),
      rate: (cell) => numbers.decimal(withoutCurrency(cell)),
      currency: (cell) => parseCurrency(readKeyword(cell)),
      budget_total: (cell) => numbers.largeAmount(withoutCurrency(cell)),
      budget_daily: (cell) => numbers.largeAmount(withoutCurrency(cell)),
      starts_on: (cell) => times.day(cell),
      ends_on: (cell) => times.day(cell),
      pacing: (cell) => parseChoice(readKeyword(cell), PACINGS),
      landing_url: readText,
      purchase_order: readIdentifier,
      all_items: readFlag,
      status: readStatus,
    },
    options,
  );
  return (cells) => {
    const row = reader.read(cells);
    if (typeof row === 'string') return row;
    const clearable = (field: Clearable): string | null | undefined =>
      row[field] ?? (options.clearEmpty?.includes(field) ? null : undefined);
    return {
      externalId: required(row.external_id, 'an id'),
      advertiserExternalId: row.advertiser_external_id,
      advertiserId: row.advertiser_id,
      name: row.name,
      pricingModel: row.pricing_model,
      rate: row.rate,
      currency: row.currency,
      statedCurrencies: currencies.of(cells),
      budgetTotal: clearable('budget_total'),
      budgetDaily: clearable('budget_daily'),
      startsOn: row.starts_on,
      endsOn: clearable('ends_on'),
      pacing: row.pacing,
      landingUrl: clearable('landing_url'),
      purchaseOrder: clearable('purchase_order'),
      allItems: row.all_items,
      status: row.status,
    };
  };
}

function assertColumnsFit(table: TableFile<CampaignField>, options: CampaignFileOptions): void {
  const { used, ignored } = table.format.columns;
  const absent = options.clearEmpty?.find((field) => !used.has(field));
  if (absent) throw new UsageError(`--clear-empty ${absent} needs a column for ${absent}`);
  // Advertisers have an external_id and a name too, so their file would rename campaigns.
  if (
    ignored.some((column) => /^country$/i.test(column)) &&
    [...used.keys()].every((field) => SHARED_WITH_ADVERTISERS.has(field)) &&
    !options.map?.has('external_id')
  ) {
    throw new UnreadableFileError(
      'Nothing was imported. The columns suggest a file of advertisers. If it holds campaigns, name the column of their ids with --map external_id=COLUMN',
    );
  }
}
