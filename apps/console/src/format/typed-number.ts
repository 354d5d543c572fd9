/** One decimal string if the text is clear, two if it can be read in two ways, and none if it is no number. */
export type Readings = [] | [string] | [thousands: string, fraction: string];

/** Arabic, Persian, Devanagari, Bengali and Thai. Unicode's normal form takes care of full-width digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const ARABIC_DECIMAL_MARK = '\u066b';
/** Groups of three, or the Indian 12,34,567. */
const GROUPED = /^[1-9]\d{0,2}([ '.,])(\d{3}(\1\d{3})*|(\d{2}\1)+\d{3})$/;

/** Reads a number as people anywhere write it. It may carry its `unit`: a currency's code or sign, or %. */
export function readNumber(typed: string, unit = ''): Readings {
  // The normal form would turn 5² into 52.
  if (/\p{No}/u.test(typed)) return [];
  const [, before = '', text = '', after = ''] =
    /^(\D*?)([.,]?\d(?:.*\d)?[.,]?)(\D*)$/.exec(inAscii(typed)) ?? [];
  const signs = [before.replace('-', ''), after].map((sign) => sign.trim()).filter(Boolean);
  if (text === '' || !signs.every((sign) => isSignOf(unit, sign))) return [];
  // In "kr.5" the point may belong to either.
  if (/\p{L}$/u.test(before) && /^\D/.test(text)) return [];

  const minus = before.includes('-') ? '-' : '';
  const [, whole = '', mark = '', fraction = ''] = /^(.*)([.,\u066b])(\d*)$/.exec(text) ?? [];
  const asWhole = digitsOf(text);
  const wholePart = mark === '' || whole.includes(mark) ? null : digitsOf(whole || '0');
  const asFraction = wholePart && (fraction ? `${wholePart}.${fraction}` : wholePart);
  if (!asWhole) return asFraction ? [minus + asFraction] : [];
  if (!asFraction) return [minus + asWhole];
  // No percentage here is in the thousands.
  return unit === '%' ? [minus + asFraction] : [minus + asWhole, minus + asFraction];
}

function digitsOf(whole: string): string | null {
  if (!/^\d+$/.test(whole) && !GROUPED.test(whole)) return null;
  return whole.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
}

function inAscii(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, (digit) => {
      const code = digit.charCodeAt(0);
      const zero = ZEROS.find((each) => code >= each && code <= each + 9);
      return zero === undefined ? digit : String(code - zero);
    })
    .replace(new RegExp(`^${ARABIC_DECIMAL_MARK}`), '.')
    .replace(/[’‘ʼ\u066c]/g, "'")
    .replace(/[−–]/g, '-')
    .replace(/\u066a/g, '%')
    .replace(/。/g, '.')
    .replace(/[、،]/g, ',')
    .trim();
}

function isSignOf(unit: string, sign: string): boolean {
  const signs = [unit];
  if (/^[A-Z]{3}$/.test(unit))
    for (const locale of ['en', 'en-CA'])
      for (const currencyDisplay of ['symbol', 'narrowSymbol'] as const) {
        const format = new Intl.NumberFormat(locale, {
          style: 'currency',
          currency: unit,
          currencyDisplay,
        });
        signs.push(format.formatToParts(1).find(({ type }) => type === 'currency')?.value ?? unit);
      }
  return signs.some((each) => each.toLowerCase() === sign.replace(/\.$/, '').toLowerCase());
}
