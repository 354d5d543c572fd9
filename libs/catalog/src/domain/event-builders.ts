import { optional, required, toValues, type EventOf, type NewEvent } from '@adtill/kernel';
import * as events from '../catalog.events';
import type { Advertiser } from './advertiser';
import type { Campaign } from './campaign';
import type { Floor } from './floor';
import { reasonOf } from './suspension';

const STATUS_EVENTS = {
  active: events.CampaignResumed,
  paused: events.CampaignPaused,
  archived: events.CampaignArchived,
};

export function advertiserChange(before: Advertiser | null, after: Advertiser | null): NewEvent {
  const { id, settings } = required(after ?? before, 'an advertiser');
  const about = { subjectId: id, subjectName: settings.name, advertiserId: id };
  const [was, is] = [before, after].map((each) => optional(each, advertiserValues));
  if (!was)
    return events.AdvertiserCreated.create({
      ...about,
      before: null,
      after: required(is, 'an advertiser'),
    });
  if (!is) return events.AdvertiserDeleted.create({ ...about, before: was, after: null });
  const suspension = is.suspension_reason
    ? events.AdvertiserSuspended
    : events.AdvertiserUnsuspended;
  const type =
    is.suspension_reason === was.suspension_reason ? events.AdvertiserChanged : suspension;
  return type.create({ ...about, before: was, after: is });
}

export function campaignChange(before: Campaign | null, after: Campaign | null): NewEvent {
  const { id, advertiserId, settings, status } = required(after ?? before, 'a campaign');
  const about = { subjectId: id, subjectName: settings.name, advertiserId };
  const [was, is] = [before, after].map((each) => optional(each, campaignValues));
  if (!was)
    return events.CampaignCreated.create({
      ...about,
      before: null,
      after: required(is, 'a campaign'),
    });
  if (!is) return events.CampaignDeleted.create({ ...about, before: was, after: null });
  const facts = { ...about, before: was, after: is };
  if (is.status !== was.status) return STATUS_EVENTS[status].create(facts);
  if (is.suspension_reason === was.suspension_reason) return events.CampaignChanged.create(facts);
  return (is.suspension_reason ? events.CampaignSuspended : events.CampaignUnsuspended).create(
    facts,
  );
}

export function floorChange(before: Floor | null, after: Floor | null): NewEvent {
  const floor = required(after ?? before, 'a floor');
  const { currency, pricingModel } = floor;
  const subjectId = `${currency}/${pricingModel}`.toLowerCase();
  const about = { subjectId, subjectName: `${currency} ${pricingModel}`, advertiserId: null };
  const values = toValues(floor, currency);
  if (!before) return events.FloorCreated.create({ ...about, before: null, after: values });
  if (!after) return events.FloorDeleted.create({ ...about, before: values, after: null });
  return events.FloorChanged.create({
    ...about,
    before: toValues(before, currency),
    after: values,
  });
}

function advertiserValues(
  advertiser: Advertiser,
): EventOf<typeof events.AdvertiserChanged>['after'] {
  const { settings, currency, timeZone } = advertiser;
  return toValues({ ...settings, currency, timeZone, suspensionReason: reasonOf(advertiser) });
}

function campaignValues(campaign: Campaign): EventOf<typeof events.CampaignChanged>['after'] {
  const { settings, status, pricingModel, currency } = campaign;
  const suspensionReason = reasonOf(campaign);
  return toValues({ ...settings, status, pricingModel, currency, suspensionReason }, currency);
}
