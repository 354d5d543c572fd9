import { HOUR_MS, type Id, type Money } from '@adtill/kernel';
import type { Campaign } from './campaign';
import type { Candidate } from './candidate';

const LIFETIME_MS = 24 * HOUR_MS;
/** Of a visitor's clicks on an item that are closer together than this, only one counts. */
export const VISITOR_WINDOW_MS = HOUR_MS;

/** One showing of one ad. Each of its links carries all of this. */
interface ServedAd {
  readonly id: Id;
  readonly campaignId: Id;
  readonly revision: number;
  readonly price: Money;
  readonly servedAt: Date;
  readonly item: string | null;
  readonly placement: string | null;
}

/** As much of a campaign as its links need. */
export type ServingCampaign = Pick<
  Campaign,
  'id' | 'advertiserId' | 'currency' | 'revision' | 'rate' | 'landingUrl'
>;

/** What it takes to credit a purchase to a click. */
export interface ClickAttribution {
  readonly visitorHash: string;
  readonly advertiserId: Id;
  readonly currency: string;
}

export type TrackingLink =
  | { readonly kind: 'impression'; readonly ad: ServedAd }
  | { readonly kind: 'billing_notice'; readonly ad: ServedAd; readonly currency: string }
  | {
      readonly kind: 'click';
      readonly ad: ServedAd;
      readonly destination: string;
      /** Stands for the visitor and the item together, and cannot be turned back into either. */
      readonly fingerprint: string | null;
      /** Left out unless the click counts for purchases. */
      readonly attribution?: ClickAttribution;
    };

/** What opening a link adds to the books. */
export interface LinkEvent extends Omit<ServedAd, 'id'> {
  readonly id: string;
  readonly kind: 'impression' | 'click';
  readonly occurredAt: Date;
  /** Of a click that names its visitor. */
  readonly fingerprint: string | null;
  readonly attribution: ClickAttribution | null;
}

export type LinkKind = TrackingLink['kind'];
export type LinkOf<Kind extends LinkKind> = Extract<TrackingLink, { kind: Kind }>;

export function serve(
  id: Id,
  { price, item }: Pick<Candidate, 'price' | 'item'>,
  { id: campaignId, revision, rate }: ServingCampaign,
  placement: string | null,
  servedAt: Date,
): ServedAd {
  return {
    id,
    campaignId,
    revision,
    price: price ?? rate,
    servedAt,
    item,
    placement,
  };
}

/** What a visitor's clicks are counted on: an advertiser's item in any campaign, or else the campaign. */
export function clickSubject({ item }: ServedAd, campaign: ServingCampaign): string[] {
  return item === null ? [campaign.id] : [campaign.advertiserId, item];
}

export function hasExpired({ ad }: TrackingLink, now: Date): boolean {
  return now.getTime() - ad.servedAt.getTime() >= LIFETIME_MS;
}

/** The id depends on the link alone, so it is the same event whenever the link is opened. */
export function eventOf(link: TrackingLink, price: Money, now: Date): LinkEvent {
  const kind = link.kind === 'click' ? 'click' : 'impression';
  const { fingerprint = null, attribution = null } = link.kind === 'click' ? link : {};
  const { id, campaignId, revision, servedAt, item, placement } = link.ad;
  return {
    id: `${id}:${kind}`,
    campaignId,
    revision,
    servedAt,
    item,
    placement,
    kind,
    occurredAt: now,
    price,
    fingerprint,
    attribution,
  };
}

/** Whether an earlier click on the same link may have left the visitor window by now. */
export function isOlderThanVisitorWindow({ servedAt }: LinkEvent, now: Date): boolean {
  return now.getTime() - servedAt.getTime() >= VISITOR_WINDOW_MS;
}
