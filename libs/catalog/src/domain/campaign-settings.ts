import {
  InvalidError,
  optional,
  parseDay,
  parseFields,
  parseLandingUrl,
  parseName,
  parsePositiveAmount,
  parsePrice,
  toDecimal,
  type Day,
  type DecimalInput,
  type Money,
} from '@adtill/kernel';
import { parseExternalId } from './revisable';

export const PACINGS = ['asap', 'even'] as const;
export type Pacing = (typeof PACINGS)[number];

/** All of a campaign that can be edited. */
export interface CampaignSettings {
  readonly name: string;
  /** The price, or the highest bid. For CPM it buys a thousand impressions. */
  readonly rate: Money;
  readonly budgetTotal: Money | null;
  readonly budgetDaily: Money | null;
  readonly startsOn: Day;
  readonly endsOn: Day | null;
  readonly pacing: Pacing;
  readonly landingUrl: string | null;
  readonly purchaseOrder: string | null;
  readonly externalId: string | null;
  /** It promotes every item of its advertiser, besides those that it lists. */
  readonly allItems: boolean;
}

/** The same as a caller gives it; null stands for a field's default. */
export interface SettingsDraft {
  readonly name: string;
  readonly rate: DecimalInput;
  readonly budgetTotal: DecimalInput | null;
  readonly budgetDaily: DecimalInput | null;
  readonly startsOn: string | null;
  readonly endsOn: string | null;
  readonly pacing: Pacing | null;
  readonly landingUrl: string | null;
  readonly purchaseOrder: string | null;
  readonly externalId: string | null;
  readonly allItems?: boolean;
}

/** Creation, PUT and PATCH all come through here, so each rule stands once. */
export function parseSettings(
  draft: SettingsDraft,
  currency: string,
  createdOn: Day,
): CampaignSettings {
  const parseBudget = (budget: DecimalInput): Money => parsePositiveAmount(budget, currency);
  const settings = parseFields({
    name: () => parseName(draft.name),
    rate: () => parsePrice(draft.rate),
    budgetTotal: () => optional(draft.budgetTotal, parseBudget),
    budgetDaily: () => optional(draft.budgetDaily, parseBudget),
    startsOn: () => optional(draft.startsOn, parseDay) ?? createdOn,
    endsOn: () => optional(draft.endsOn, parseDay),
    pacing: () => draft.pacing ?? 'asap',
    landingUrl: () => optional(draft.landingUrl, parseLandingUrl),
    purchaseOrder: () => optional(draft.purchaseOrder, parseName),
    externalId: () => optional(draft.externalId, parseExternalId),
    allItems: () => draft.allItems ?? false,
  });
  assertCoherent(settings);
  return settings;
}

function assertCoherent({ budgetTotal, budgetDaily, startsOn, endsOn }: CampaignSettings): void {
  if (budgetTotal === null && budgetDaily === null) {
    throw InvalidError.field('budget_total', 'is required when there is no budget_daily');
  }
  if (budgetTotal !== null && budgetDaily !== null && budgetDaily > budgetTotal) {
    throw InvalidError.field('budget_daily', 'must be at most budget_total');
  }
  if (endsOn !== null && endsOn < startsOn) {
    throw InvalidError.field('ends_on', `must not be before starts_on, ${startsOn}`);
  }
}

type PlainSettings = Omit<CampaignSettings, 'rate' | 'budgetTotal' | 'budgetDaily'> & {
  readonly rate: string;
  readonly budgetTotal: string | null;
  readonly budgetDaily: string | null;
};

/** With amounts as decimal strings. */
export function toPlain(settings: CampaignSettings): PlainSettings {
  return {
    ...settings,
    rate: toDecimal(settings.rate),
    budgetTotal: optional(settings.budgetTotal, toDecimal),
    budgetDaily: optional(settings.budgetDaily, toDecimal),
  };
}
