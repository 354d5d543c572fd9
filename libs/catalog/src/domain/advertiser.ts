import {
  optional,
  parseCountry,
  parseCurrency,
  parseFields,
  parseName,
  parseTimeZone,
  type Id,
} from '@adtill/kernel';
import {
  assertUnchanged,
  merged,
  parseExternalId,
  revised,
  type Changes,
  type Revisable,
} from './revisable';
import type { Suspendable } from './suspension';

interface AdvertiserSettings {
  readonly name: string;
  readonly country: string;
  readonly externalId: string | null;
}

/** Money and days are counted in these, so they never change. */
interface Fixed {
  readonly currency: string;
  readonly timeZone: string;
}

export interface Advertiser extends Fixed, Suspendable, Revisable<AdvertiserSettings> {
  readonly id: Id;
}

export interface AdvertiserDraft extends AdvertiserSettings {
  readonly currency: string;
  readonly timeZone: string | null;
}

export type AdvertiserChanges = Changes<AdvertiserSettings & Fixed>;

export function createAdvertiser(id: Id, draft: AdvertiserDraft, now: Date): Advertiser {
  const { currency, timeZone, ...settings } = parseFields({
    ...setters(draft),
    currency: () => parseCurrency(draft.currency),
    timeZone: () => parseTimeZone(draft.timeZone ?? 'UTC'),
  });
  return {
    id,
    currency,
    timeZone,
    settings,
    suspension: null,
    version: 1,
    createdAt: now,
    updatedAt: now,
  };
}

export function changeAdvertiser(
  advertiser: Advertiser,
  changes: AdvertiserChanges,
  now: Date,
): Advertiser {
  const { currency, timeZone, ...settings } = parseFields({
    ...setters(merged(advertiser.settings, changes)),
    currency: () => assertUnchanged(advertiser.currency, optional(changes.currency, parseCurrency)),
    timeZone: () => assertUnchanged(advertiser.timeZone, optional(changes.timeZone, parseTimeZone)),
  });
  return revised(advertiser, settings, now);
}

function setters(draft: AdvertiserSettings): {
  [Field in keyof AdvertiserSettings]: () => AdvertiserSettings[Field];
} {
  return {
    name: () => parseName(draft.name),
    country: () => parseCountry(draft.country),
    externalId: () => optional(draft.externalId, parseExternalId),
  };
}
