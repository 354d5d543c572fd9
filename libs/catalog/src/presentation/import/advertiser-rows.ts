import {
  NumberReader,
  quoted,
  readCountry,
  readIdentifier,
  readKeyword,
  readText,
  readWords,
  RowReader,
  StatedCurrencies,
  UnreadableFileError,
  withoutCurrency,
  type Cell,
  type Cells,
  type FileOptions,
  type TableField,
  type TableFile,
} from '@adtill/importing';
import { InvalidError, required } from '@adtill/kernel';
import type { ImportedAdvertiser } from '../../application/import/import-advertisers';
import { readExternalId } from './catalog-import';

const FIELDS = [
  {
    name: 'external_id',
    required: true,
    joins: 'id',
    isKey: true,
    hint: /^(?:advertiser|customer|client|account)?(?:id|no|number)$/,
  },
  {
    name: 'name',
    resembles: /^(?:advertiser|company)(?:name)?$/,
    joins: 'text',
    hint: /^(?:customer|client|account)(?:name)?$/,
  },
  { name: 'country', resembles: /^country/ },
  { name: 'currency', resembles: /^currency/ },
  // It never changes, so it must not take its default while in doubt.
  { name: 'time_zone', whenAbsent: 'UTC for a new advertiser', resembles: /zone|^tz$/ },
  { name: 'legal_name', joins: 'text' },
  { name: 'street', joins: 'text', hint: /^(?:billing)?address(?:line)?1?$/ },
  { name: 'street2', joins: 'text', hint: /^(?:billing)?address(?:line)?2$/ },
  { name: 'postal_code', hint: /zip|post(?:al)?code|^plz$/ },
  { name: 'city', hint: /city$|^town$/ },
  { name: 'region', hint: /^(?:state|province|county)$/ },
  { name: 'billing_email', hint: /^email(?:address)?$/ },
  // If these four columns were overlooked, invoices would get another tax or due date, or the
  // advertiser's ads would stop.
  { name: 'tax_id', resembles: /^(?:vat|ust|tax)(?:id|idnr|no|number|regno)$/ },
  { name: 'tax_rate', resembles: /^(?:vat|tax|mwst)(?:rate|percent)?(?:\(?%\)?)?$/ },
  { name: 'payment_terms_days', resembles: /^(?:payment)?terms/ },
  { name: 'credit_limit', resembles: /^creditli/ },
  { name: 'tax_category' },
  { name: 'tax_exemption_reason' },
  { name: 'tax_rate_from' },
  { name: 'low_funds_threshold' },
  { name: 'buyer_reference' },
  { name: 'endpoint_scheme' },
  { name: 'endpoint_id' },
] as const satisfies readonly TableField[];

type AdvertiserField = (typeof FIELDS)[number]['name'];
export const ADVERTISER_FIELDS: readonly TableField<AdvertiserField>[] = FIELDS;

type Values = Record<Exclude<AdvertiserField, 'payment_terms_days'>, string> & {
  payment_terms_days: number;
};

const AMOUNTS = ['credit_limit', 'low_funds_threshold'] as const;
const CAMPAIGN_COLUMN =
  /^(?:advertiser.?external.?id|pricing.?model|rate|budget.?(?:total|daily))$/i;
/** Their postal codes have five digits, of which the first may be a zero that a spreadsheet drops. */
const HAS_FIVE_DIGITS = ['DE', 'ES', 'FI', 'FR', 'IT', 'MX', 'US'];

export function advertiserReader(
  table: TableFile<AdvertiserField>,
  options: FileOptions,
): (cells: Cells<AdvertiserField>) => ImportedAdvertiser | string {
  // Campaigns have an external_id and a name too, so their file would rename advertisers.
  const foreign = table.format.columns.ignored.find((column) => CAMPAIGN_COLUMN.test(column));
  if (foreign !== undefined && !options.map?.has('external_id')) {
    throw new UnreadableFileError(
      `Nothing was imported. The column ${quoted(foreign)} suggests a file of campaigns. If it holds advertisers, name the column of their ids with --map external_id=COLUMN`,
    );
  }
  const numbers = NumberReader.of(table, [...AMOUNTS, 'tax_rate'], options);
  const currencies = new StatedCurrencies(table, AMOUNTS, options);
  const amount = (cell: Cell): string => numbers.largeAmount(withoutCurrency(cell));
  const reader = new RowReader<Values>(
    ADVERTISER_FIELDS,
    {
      external_id: readExternalId,
      name: readWords,
      country: readCountry,
      currency: readKeyword,
      time_zone: readText,
      legal_name: readWords,
      street: readWords,
      street2: readWords,
      postal_code: readWords,
      city: readWords,
      region: readWords,
      billing_email: readText,
      tax_id: readIdentifier,
      tax_rate: (cell) => readTaxRate(cell, numbers),
      payment_terms_days: readPaymentTerms,
      credit_limit: amount,
      tax_category: (cell) => readKeyword(cell).replace(/[\s-]+/g, '_'),
      tax_exemption_reason: readWords,
      tax_rate_from: readText,
      low_funds_threshold: amount,
      buyer_reference: readIdentifier,
      endpoint_scheme: readText,
      endpoint_id: readIdentifier,
    },
    options,
  );

  return (cells) => {
    const row = reader.read(cells);
    if (typeof row === 'string') return row;
    const {
      external_id: externalId,
      name,
      country,
      currency,
      time_zone: timeZone,
      ...billing
    } = row;
    if (HAS_FIVE_DIGITS.includes(country ?? '') && /^\d{3,4}$/.test(row.postal_code ?? ''))
      return `postal_code ${quoted(String(row.postal_code))} lacks digits; a spreadsheet may have dropped its leading zero`;
    return {
      externalId: required(externalId, 'an id'),
      name,
      country,
      currency,
      timeZone,
      statedCurrencies: currencies.of(cells),
      details: Object.keys(billing).length === 0 ? undefined : toDetails(billing),
    };
  };
}

function toDetails(row: Partial<Values>): ImportedAdvertiser['details'] {
  return {
    legalName: row.legal_name,
    street: row.street,
    street2: row.street2,
    city: row.city,
    postalCode: row.postal_code,
    region: row.region,
    billingEmail: row.billing_email,
    buyerReference: row.buyer_reference,
    endpointScheme: row.endpoint_scheme,
    endpointId: row.endpoint_id,
    taxId: row.tax_id,
    taxCategory: row.tax_category,
    taxRate: row.tax_rate,
    taxRateFrom: row.tax_rate_from,
    taxExemptionReason: row.tax_exemption_reason,
    paymentTermsDays: row.payment_terms_days,
    creditLimit: row.credit_limit,
    lowFundsThreshold: row.low_funds_threshold,
  };
}

/** In per cent. A spreadsheet holds 19% as 0.19, so a rate below one needs its sign. */
function readTaxRate(cell: Cell, numbers: NumberReader): string {
  const hasSign = typeof cell === 'string' && cell.endsWith('%');
  const rate = numbers.decimal(hasSign ? cell.slice(0, -1).trim() : cell);
  if (!hasSign && Number(rate) > 0 && Number(rate) < 1)
    throw new InvalidError(
      `may be a fraction: write it in per cent, as 19 or 19%, or as ${rate}% if that is meant`,
    );
  return rate;
}

function readPaymentTerms(cell: Cell): number {
  const text = readKeyword(cell);
  if (/^(?:due )?(?:up)?on receipt$|^immediate(?:ly)?$|^sofort$/.test(text)) return 0;
  const days =
    /^(?:net(?:to)?\s?)?(\d{1,3})(?:[.,]0{1,2})?(?:\s?(?:days?|d|tage?|jours?))?(?: net(?:to)?)?$/.exec(
      text,
    )?.[1];
  if (days === undefined) throw new InvalidError('must be a number of days, such as 30 or Net 30');
  return Number(days);
}
