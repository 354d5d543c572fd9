import { optional, required, toValues, type Change, type Values } from '@adtill/kernel';
import type { Advertiser } from './advertiser';
import type { Campaign, TRANSITIONS } from './campaign';
import type { Floor } from './floor';
import { reasonOf, type Suspendable } from './suspension';

const MOVED = { pause: 'paused', resume: 'resumed', archive: 'archived' } as const;

export function advertiserChange(before: Advertiser | null, after: Advertiser | null): Change {
  const { id, settings } = required(after ?? before, 'an advertiser');
  return {
    action: `advertiser.${suspensionVerbOf(before, after) ?? verbOf(before, after)}`,
    subjectId: id,
    subjectName: settings.name,
    advertiserId: id,
    before: optional(before, advertiserValues),
    after: optional(after, advertiserValues),
  };
}

export function campaignChange(
  before: Campaign | null,
  after: Campaign | null,
  move?: keyof typeof TRANSITIONS,
): Change {
  const { id, advertiserId, settings } = required(after ?? before, 'a campaign');
  return {
    action: `campaign.${move ? MOVED[move] : (suspensionVerbOf(before, after) ?? verbOf(before, after))}`,
    subjectId: id,
    subjectName: settings.name,
    advertiserId,
    before: optional(before, campaignValues),
    after: optional(after, campaignValues),
  };
}

export function floorChange(before: Floor | null, after: Floor | null): Change {
  const { currency, pricingModel } = required(after ?? before, 'a floor');
  return {
    action: `floor.${verbOf(before, after)}`,
    subjectId: `${currency}/${pricingModel}`.toLowerCase(),
    subjectName: `${currency} ${pricingModel}`,
    advertiserId: null,
    before: before && toValues(before, currency),
    after: after && toValues(after, currency),
  };
}

function verbOf(before: object | null, after: object | null): string {
  if (!before) return 'created';
  return after ? 'changed' : 'deleted';
}

function suspensionVerbOf(before: Suspendable | null, after: Suspendable | null): string | null {
  if (!before || !after || reasonOf(before) === reasonOf(after)) return null;
  return after.suspension ? 'suspended' : 'unsuspended';
}

function advertiserValues(advertiser: Advertiser): Values {
  const { settings, currency, timeZone } = advertiser;
  return toValues({ ...settings, currency, timeZone, suspensionReason: reasonOf(advertiser) });
}

function campaignValues(campaign: Campaign): Values {
  const { settings, status, pricingModel, currency } = campaign;
  return toValues(
    { ...settings, status, pricingModel, currency, suspensionReason: reasonOf(campaign) },
    currency,
  );
}
