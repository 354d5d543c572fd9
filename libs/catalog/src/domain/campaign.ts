import {
  Calendar,
  ConflictError,
  hasSameValues,
  parseFields,
  type Day,
  type Id,
  type PricingModel,
} from '@adtill/kernel';
import type { Advertiser } from './advertiser';
import {
  parseSettings,
  toPlain,
  type CampaignSettings,
  type SettingsDraft,
} from './campaign-settings';
import { assertUnchanged, merged, revised, type Changes, type Revisable } from './revisable';
import type { Suspendable } from './suspension';

export const STATUSES = ['active', 'paused', 'archived'] as const;
export type Status = (typeof STATUSES)[number];

interface Fixed {
  readonly advertiserId: Id;
  readonly pricingModel: PricingModel;
}

export interface Campaign extends Fixed, Suspendable, Revisable<CampaignSettings> {
  readonly id: Id;
  readonly currency: string;
  /** Only what a person decided. Running out of budget or funds is billing's to work out. */
  readonly status: Status;
  /** The advertiser's day, and the default of `startsOn`. */
  readonly createdOn: Day;
}

export type CampaignDraft = Fixed & SettingsDraft;
export type CampaignChanges = Changes<CampaignDraft>;

export function createCampaign(
  id: Id,
  advertiser: Advertiser,
  draft: CampaignDraft,
  now: Date,
): Campaign {
  const createdOn = Calendar.of(advertiser.timeZone).dayOf(now);
  return {
    id,
    advertiserId: advertiser.id,
    currency: advertiser.currency,
    pricingModel: draft.pricingModel,
    status: 'active',
    suspension: null,
    settings: parseSettings(draft, advertiser.currency, createdOn),
    version: 1,
    createdOn,
    createdAt: now,
    updatedAt: now,
  };
}

export function changeCampaign(campaign: Campaign, changes: CampaignChanges, now: Date): Campaign {
  parseFields({
    advertiserId: () => assertUnchanged(campaign.advertiserId, changes.advertiserId),
    pricingModel: () => assertUnchanged(campaign.pricingModel, changes.pricingModel),
  });
  const draft = merged<SettingsDraft>(toPlain(campaign.settings), changes);
  const settings = parseSettings(draft, campaign.currency, campaign.createdOn);
  // The external id may still change, or no other campaign could ever have it.
  const { externalId } = campaign.settings;
  if (
    campaign.status === 'archived' &&
    !hasSameValues({ ...settings, externalId }, campaign.settings)
  )
    throw new ConflictError(
      'wrong_status',
      'The campaign is archived, and can no longer be changed',
    );
  return revised(campaign, settings, now);
}

export interface Transition {
  readonly from: readonly Status[];
  readonly to: Status;
}

export const TRANSITIONS = {
  pause: { from: ['active'], to: 'paused' },
  resume: { from: ['paused'], to: 'active' },
  archive: { from: ['active', 'paused'], to: 'archived' },
} as const satisfies Record<string, Transition>;

export const ACTION_TO = {
  active: 'resume',
  paused: 'pause',
  archived: 'archive',
} as const satisfies Record<Status, keyof typeof TRANSITIONS>;

export function wrongStatus(present: Status, { from }: Transition): ConflictError {
  return new ConflictError(
    'wrong_status',
    `The campaign is ${present}; this needs it ${from.join(' or ')}`,
  );
}
