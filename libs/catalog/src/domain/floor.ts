import {
  formatMoney,
  InvalidError,
  parseChoice,
  parseCurrency,
  parseFields,
  parsePrice,
  PRICING_MODELS,
  type DecimalInput,
  type Money,
  type PricingModel,
} from '@adtill/kernel';
import type { Campaign } from './campaign';

export interface FloorKey {
  readonly currency: string;
  readonly pricingModel: PricingModel;
}

/** The lowest rate at which advertisers may buy for themselves. */
export interface Floor extends FloorKey {
  readonly rate: Money;
}

export type FloorKeyDraft = Readonly<Record<keyof FloorKey, string>>;
export type FloorDraft = FloorKeyDraft & { readonly rate: DecimalInput };

function keyParsers(draft: FloorKeyDraft): { [K in keyof FloorKey]: () => FloorKey[K] } {
  return {
    currency: () => parseCurrency(draft.currency),
    pricingModel: () => parseChoice(draft.pricingModel, PRICING_MODELS),
  };
}

export function parseFloorKey(draft: FloorKeyDraft): FloorKey {
  return parseFields<FloorKey>(keyParsers(draft));
}

export function parseFloor(draft: FloorDraft): Floor {
  return parseFields<Floor>({ ...keyParsers(draft), rate: () => parsePrice(draft.rate) });
}

export function assertMeetsFloor(
  { currency, pricingModel, settings }: Campaign,
  floor: Floor | null,
): void {
  if (floor === null) {
    throw InvalidError.field(
      'rate',
      `can be set only by the operator, as the rate card has no ${pricingModel} rate in ${currency}`,
    );
  }
  assertPriceMeetsFloor('rate', settings.rate, floor);
  // Free ads need no funds and use up no budget, so even a floor of zero does not offer them.
  if (settings.rate === 0n)
    throw InvalidError.field('rate', 'can be set to zero only by the operator');
}

export function assertPriceMeetsFloor(field: string, price: Money, floor: Floor): void {
  const { currency } = floor;
  if (price < floor.rate) {
    throw InvalidError.field(
      field,
      `must be at least ${formatMoney(floor.rate, currency)} ${currency}, by the rate card`,
    );
  }
}
