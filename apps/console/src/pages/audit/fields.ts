import { formatDate, formatInstant, formatMonth } from '../../format/dates';
import { countryName, inGroupsOfFour, inWords } from '../../format/names';
import { formatCount } from '../../format/numbers';
import { referenceInWords } from '../../format/references';
import { PRICED_PER } from '../campaigns/campaign';
import { eventName } from '../settings/webhook-events';
import { listOf, moneyOf, nameOf, quoted, textOf, valuesOf, type Entry } from './entry';

type Show = (value: unknown, entry: Entry) => string;

const text: Show = (value) => quoted(textOf(value));
const word: Show = (value) => inWords(textOf(value)).toLowerCase();
const day: Show = (value) => formatDate(textOf(value));
const month: Show = (value) => formatMonth(textOf(value));
const percent: Show = (value) => `${textOf(value)}%`;
const named: Show = (id, entry) => nameOf(id, entry) ?? 'one that is not in the trail';
const each =
  (show: Show): Show =>
  (list, entry) =>
    listOf(list)
      .map((value) => show(value, entry))
      .join(', ');
const oneOf =
  (words: Record<string, string | undefined>): Show =>
  (value, entry) =>
    words[textOf(value)] ?? word(value, entry);
const parts =
  (...names: string[]): Show =>
  (value) =>
    names.flatMap((name) => textOf(valuesOf(value)[name]) || []).join(', ');
const byCurrency: Show = (sums) =>
  Object.entries(valuesOf(sums))
    .map(([currency, amount]) => moneyOf(amount, { currency }))
    .join(', ');

export const pricedPer = oneOf(PRICED_PER);

const earlierTax: Show = (value, entry) => {
  const { tax_category: category, tax_rate: rate, through } = valuesOf(value);
  const tax = category === 'standard' ? percent(rate, entry) : word(category, entry);
  return `${tax} through ${month(through, entry)}`;
};

/** A part of a bank line is stored as, for example, "72.00 EUR to advertiser ID". */
const linePart: Show = (value, entry) => {
  const [amount, currency = null, ...words] = textOf(value).split(' ');
  const name = nameOf(words.pop(), entry) ?? 'that is not in the trail';
  return `${moneyOf(amount, { currency })} ${words.join(' ').replaceAll('_', ' ')} ${name}`;
};

/** For a field that needs no more than its name in words. */
const plain: Show = (value, entry) => {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return formatCount(value);
  if (typeof value === 'object') return each(plain)(Object.values(valuesOf(value)), entry);
  return textOf(value);
};

/** The screens' word for each field, and how its value reads. Null is for one that tells a reader nothing. */
const FIELDS: Record<string, readonly [label: string, show: Show] | null | undefined> = {
  absorbed: ['Not billed', byCurrency],
  absorbed_by_reason: null,
  address: ['Address', parts('street', 'street2', 'postal_code', 'city', 'region')],
  advertiser_id: ['Access', (id, entry) => `only ${nameOf(id, entry) ?? 'one advertiser'}`],
  all_items: ['Promote all items', plain],
  amount: ['Amount', moneyOf],
  amount_due: ['Amount due', moneyOf],
  available: ['Available', moneyOf],
  balance_after: ['Balance afterwards', moneyOf],
  before_start: ['Lines before the books start', plain],
  below: ['When funds are below', moneyOf],
  bic: ['BIC', plain],
  billed: ['Billed', byCurrency],
  books_start_on: ['Books start on', day],
  budget: ['Budget', moneyOf],
  budget_daily: ['Daily budget', moneyOf],
  budget_total: ['Total budget', moneyOf],
  campaign_id: ['Campaign', named],
  cause: ['Cause', oneOf({ payment_void: 'a voided payment' })],
  closed_through: ['Closed through', month],
  contact: ['Contact', parts('name', 'email', 'phone')],
  country: ['Country', (code) => countryName(textOf(code))],
  credit_limit: ['Credit limit', moneyOf],
  credit_note_id: ['Credit note', named],
  credit_note_ids: ['Credit notes', each(named)],
  date: ['Date', day],
  day: ['Day', day],
  defaulted: null,
  delivery_id: null,
  description: ['Description', text],
  disabled_reason: null,
  due: ['Due on invoices', byCurrency],
  due_on: ['Due on', day],
  earlier_tax: ['Earlier tax', each(earlierTax)],
  enabled: ['Status', (isOn) => (isOn ? 'on' : 'off')],
  endpoint: ['E-invoice address', parts('scheme', 'id')],
  ends_on: ['Last day', day],
  event_count: ['Events', plain],
  events: ['Events', each((type) => eventName(textOf(type)))],
  expires_on: ['Expires on', day],
  first_day: ['First day', day],
  folder: ['Folder', text],
  iban: ['IBAN', (iban) => inGroupsOfFour(textOf(iban))],
  invoice_id: ['Invoice', named],
  invoice_number: null,
  invoice_number_format: ['Number format', text],
  issued_on: ['Issued on', day],
  kind: ['Kind', word],
  landing_url: ['Landing page', plain],
  last_at: ['Last try', (instant) => formatInstant(textOf(instant))],
  last_day: ['Last day', day],
  legal_name: ['Legal name', text],
  locked_through: ['Locked through', day],
  low_funds_threshold: ['Low funds alert', moneyOf],
  message_id: null,
  month: ['Month', month],
  monthly_limit: ['Monthly limit', moneyOf],
  name: ['Name', text],
  note: ['Note', text],
  origin: ['Address', plain],
  pacing: ['Pacing', oneOf({ asap: '“As fast as possible”', even: '“Evenly”' })],
  parts: ['Booked', each(linePart)],
  payment_instructions: ['How to pay', text],
  payment_terms_days: ['Days to pay', plain],
  prepaid: ['Prepaid', byCurrency],
  pricing_model: ['Pricing', (model, entry) => `per ${pricedPer(model, entry)}`],
  promo: ['Of which promotional credit', moneyOf],
  // An exchange rate is no amount.
  rate: [
    'Rate',
    (rate, entry) =>
      entry.subject_type === 'exchange_rate'
        ? `${textOf(rate)} ${textOf(entry.after?.seller_currency)} for 1 ${textOf(entry.currency)}`
        : moneyOf(rate, entry),
  ],
  reason: [
    'Reason',
    (reason, entry) => (entry.subject_type === 'auto_top_up' ? word : text)(reason, entry),
  ],
  reference: ['Reference', (reference) => quoted(referenceInWords(textOf(reference)))],
  remaining: ['Remaining', moneyOf],
  remind_at: null,
  replaced_by: null,
  replaced_by_number: ['Replaced by', plain],
  replaces: ['Replaces', named],
  returned: ['Returned', moneyOf],
  spend: ['Spend', moneyOf],
  starts_on: ['First day', day],
  subtotal: ['Subtotal', moneyOf],
  suspension_reason: ['Suspension reason', text],
  tax: ['Tax', moneyOf],
  tax_category: [
    'Tax treatment',
    oneOf({
      standard: '“Standard rate”',
      reverse_charge: '“Reverse charge”',
      exempt: '“Exempt”',
      outside_scope: '“Outside the scope of tax”',
    }),
  ],
  tax_chosen: ['Tax treatment chosen', plain],
  tax_exemption_reason: ['Reason for the exemption', text],
  tax_rate: ['Tax rate', percent],
  tax_rate_from: ['First month of this tax', month],
  threshold: ['Low funds alert', moneyOf],
  through: ['Through', month],
  total: ['Total', moneyOf],
  type: ['Message', (type) => eventName(textOf(type))],
  url_changed: null,
  version: null,
  write_off_id: null,
  zero: ['Rows with no amount', plain],
};

interface FieldWords {
  label: string;
  /** Null for no value. */
  show: (value: unknown) => string | null;
}

export function wordsFor(field: string, entry: Entry): FieldWords | null {
  const known = FIELDS[field];
  if (known === null) return null;
  // An opening invoice is the entry's own subject, so the trail has no other name for it.
  if (field === 'invoice_id' && entry.subject_type === 'opening_item') return null;
  const [label, show] = known ?? [inWords(field), plain];
  const unset = field === 'advertiser_id' ? 'all advertisers' : null;
  return {
    label,
    show: (value) => (value === null || value === undefined ? unset : show(value, entry) || null),
  };
}
