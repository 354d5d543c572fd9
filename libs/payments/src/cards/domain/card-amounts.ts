import {
  ConflictError,
  formatMoney,
  fromDecimal,
  InvalidError,
  minorDigits,
  minorUnit,
  ONE,
  parsePositiveAmount,
  type Money,
} from '@adtill/kernel';

// Stripe's rules for amounts, from docs.stripe.com/currencies. They depart from ISO 4217.

const NO_DECIMALS = 'BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMALS = 'BHD JOD KWD OMR TND'.split(' ');
const MAX_UNITS = 999_999_999_999n;

/** Stripe judges other currencies by their worth in the one in which it pays out. */
const MINIMUMS: Readonly<Record<string, string>> = {
  AED: '2',
  CZK: '15',
  DKK: '2.5',
  GBP: '0.3',
  HKD: '4',
  HUF: '175',
  JPY: '50',
  KRW: '50',
  MXN: '10',
  MYR: '2',
  NOK: '3',
  PLN: '2',
  RON: '2',
  SEK: '3',
  THB: '10',
};
const USUAL_MINIMUM = '0.5';

/** What 1 is worth in an amount that Stripe takes or gives. */
function unitOf(currency: string): Money {
  if (NO_DECIMALS.includes(currency)) return ONE;
  return THREE_DECIMALS.includes(currency) ? ONE / 1_000n : ONE / 100n;
}

/** Every charge is a multiple of this. */
function stepOf(currency: string): Money {
  if (THREE_DECIMALS.includes(currency)) return ONE / 100n;
  return NO_DECIMALS.includes(currency) ? ONE : minorUnit(currency);
}

/**
 * False where Stripe's unit is not certain, because a wrong guess would charge a hundred times too
 * much. That includes UGX, which its docs list both with and without decimals.
 */
export function isPayableByCard(currency: string): boolean {
  return (
    [...NO_DECIMALS, ...THREE_DECIMALS, 'ISK'].includes(currency) || minorDigits(currency) === 2
  );
}

export function assertPayableByCard(currency: string): void {
  if (isPayableByCard(currency)) return;
  throw new ConflictError('currency_not_supported', `${currency} cannot be paid by card`);
}

export function toStripeAmount(amount: Money, currency: string): number {
  return Number(amount / unitOf(currency));
}

export function fromStripeAmount(units: number, currency: string): Money {
  return BigInt(units) * unitOf(currency);
}

export function minimumCharge(currency: string): Money {
  return roundUp(fromDecimal(MINIMUMS[currency] ?? USUAL_MINIMUM), stepOf(currency));
}

export function parseChargeAmount(value: unknown, currency: string): Money {
  const amount = parsePositiveAmount(value, currency);
  const show = (limit: Money): string => `${formatMoney(limit, currency)} ${currency}`;
  const [minimum, step] = [minimumCharge(currency), stepOf(currency)];
  const tooMuch = (MAX_UNITS + 1n) * unitOf(currency);
  if (amount < minimum) throw new InvalidError(`must be at least ${show(minimum)} for a card`);
  if (amount >= tooMuch) throw new InvalidError(`must be less than ${show(tooMuch)} for a card`);
  if (amount % step !== 0n)
    throw new InvalidError(`must be a multiple of ${show(step)} for a card`);
  return amount;
}

/** The least that a card can be charged to cover `due`. What is left over stays on the account. */
export function chargeCovering(due: Money, currency: string): Money {
  const minimum = minimumCharge(currency);
  return due < minimum ? minimum : roundUp(due, stepOf(currency));
}

function roundUp(amount: Money, step: Money): Money {
  return ((amount + step - 1n) / step) * step;
}
