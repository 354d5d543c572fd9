// The API words its messages for programmers. This is where they get the screen's words.

import { formatExactMoney, isCurrency } from '../format/numbers';

/** Only those whose label is not simply their name with spaces. */
const FIELDS: Record<string, string> = {
  advertiser_id: 'advertiser',
  all_items: '“Promote all items”',
  bic: 'BIC',
  books_start_on: '“Books start on”',
  budget_daily: 'daily budget',
  budget_total: 'total budget',
  campaign_id: 'campaign',
  converted_amount: 'amount to book',
  due_on: 'due date',
  endpoint: 'e-invoice address',
  ends_on: 'last day',
  event_ids: 'events',
  expires_on: 'expiry date',
  iban: 'IBAN',
  image_url: 'picture',
  invoice_id: 'invoice',
  issued_on: 'invoice date',
  landing_url: 'landing page',
  payment_id: 'payment',
  payment_instructions: '“How to pay”',
  payment_terms_days: 'days to pay',
  pricing_model: 'pricing',
  starts_on: 'first day',
  street2: 'second line',
  tax_category: 'tax treatment',
  tax_exemption_reason: 'reason for the exemption',
  tax_rate_from: 'first month of the tax',
  time_format: 'date format',
  url: 'address',
};

const PHRASES: [RegExp, string][] = [
  [/^Set the seller first, with .*/, 'Set the seller first, under Settings › Seller'],
  [/^This Idempotency-Key .*/, 'Your first try was saved, without what you changed after it'],
  [
    /has changed since it was read; read it again/,
    'has changed since you opened it. Reload to see how',
  ],
  [/set SMTP_URL and ADTILL_MAIL_FROM first/, 'whoever runs Adtill can turn it on'],
  [/\. If this line is that payment, give .*/, ', which may be this line'],
  [/, or name it with map=\S+=KEY/, ''],
  [/must be a next_cursor that this list gave/, 'is out of date. Go back to the first page'],
  [/first pay a checkout with save_card/, 'first pay by card and save it'],
  [/must not be before from$/, 'must not be before “From”'],
  [/must be a UUID/, 'is not one that Adtill knows'],
  [/must be a decimal of zero or more/, 'must be zero or more'],
  [/must be an ISO (3166 two-letter country code|4217 currency)/, 'must be a known code'],
  [/^The role (\w+) may not/, 'A person with the role $1 may not'],
  [/\bcp[acm] rate\b/g, 'rate for this pricing'],
  // The options of an import.
  [/ for map=\S+=[^\n:,]*/g, ''],
  [/: add a column that tells them apart, as in map=\S+/, ': add a column that tells them apart'],
  [
    /(?:name|use) (?:it |the right one |the column of their ids )?(?:with )?map=(\w+)=COLUMN/g,
    'choose the column for $1',
  ],
  [/\bmap=(\w+)=\S+/g, 'the column for $1'],
  [/with set=\w+=VALUE/g, 'instead of a column'],
  [/with set=(\w+)=(?!\S)/g, 'by leaving out $1'],
  [/use set=(\w+)=(?!\S)/g, 'leave out $1'],
  [/\bset=cannot give/, 'One value for all rows cannot be the'],
  [/\bvalue=(?=\S+:)/g, 'the translation '],
  [/\bvalue=(on|translates)/g, 'a translation $1'],
  [/use value=?$/g, 'use a translation'],
  [/\b(time_format|decimal_mark)=/g, '$1 '],
  [/\b(time_format|decimal_mark)\b/g, 'the $1'],
  [/, or --time-zone$/, ''],
  [/\bencoding=/g, ''],
  [/\bdelimiter=|(?<=with )delimiter/g, '“Between cells”'],
  [/\bsheet=(NAME)?|(?<=leave out )sheet/g, '“Sheet”'],
  [/\bpossible_totals=/g, '“Possible totals”: '],
  [/\bno_header=true/g, '“It has no header”'],
  [/\brestore_voided=true/g, '“Enter voided items again”'],
];

/** What a person typed or a file held comes in quotes, or is an address, and is left as it is. */
const NAME_OR_USERS_TEXT =
  /"(?:[^"\\]|\\.)*"|“[^”]*”|\S+[@/]\S+|(?<![\w.-])((?:seller|account)(?:\.[a-z_]+)+|[a-z]+(?:_[a-z]+)+)(?![\w-])/g;

/** Such as "1500000.00 IDR", unless it is in quotes or is a side of an exchange rate. */
const AMOUNT_OR_USERS_TEXT =
  /"(?:[^"\\]|\\.)*"|“[^”]*”|(?<![\w.,/-]|= )(-?\d+(?:\.\d+)?) ([A-Z]{3})\b(?! =)/g;

/** Such as "total budget" for `budget_total`, and "the seller’s contact name" for `seller.contact.name`. */
export function fieldInWords(path: string): string {
  const [first = '', ...rest] = path.split('.').filter((name) => !/^\d*$/.test(name));
  const owner = { seller: 'the seller’s', account: 'the advertiser’s' }[first];
  const names = owner && rest.length > 0 ? [owner, ...rest] : [first, ...rest];
  return names.map((name) => FIELDS[name] ?? name.replaceAll('_', ' ')).join(' ');
}

/** For any text that the API wrote. `messageOf` applies it to errors. */
export function inScreenWords(message: string): string {
  return PHRASES.reduce((text, [phrase, words]) => text.replace(phrase, words), message)
    .replace(NAME_OR_USERS_TEXT, (text, name?: string) => (name ? fieldInWords(name) : text))
    .replace(AMOUNT_OR_USERS_TEXT, (text, amount: string, code?: string) =>
      code && isCurrency(code) ? formatExactMoney(amount, code) : text,
    );
}
