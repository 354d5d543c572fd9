import { optional, type Id } from '@adtill/kernel';
import type { Candidate } from '../domain/candidate';
import { clickSubject, serve, type ServingCampaign } from '../domain/tracking-link';
import type { LinkKeys } from './link-secret.store';

export const LINK_STYLES = ['browser', 'openrtb'] as const;
export type LinkStyle = (typeof LINK_STYLES)[number];

/** What all the ads of one request share. */
export interface PageView {
  readonly links: LinkStyle;
  readonly placement: string | null;
  readonly visitor: string | null;
  /** Whether the visitor's purchases may be credited to the clicks. */
  readonly attribute: boolean;
}

export interface Tokens {
  /** For an impression link or a billing notice, by the style that was asked for. */
  readonly shown: string;
  /** Null if there is no address to send the visitor to. */
  readonly click: string | null;
}

/** Makes the links of one page view. It reads and stores nothing. */
export class LinkSigner {
  private visitorHash: string | undefined;

  constructor(
    private readonly keys: LinkKeys,
    private readonly page: PageView,
  ) {}

  /** `id` must be new for each showing of an ad. */
  sign(
    id: Id,
    candidate: Omit<Candidate, 'campaignId' | 'problem'>,
    campaign: ServingCampaign,
    servedAt: Date,
  ): Tokens {
    const { keys } = this;
    const { links, placement, visitor, attribute } = this.page;
    const { advertiserId, currency } = campaign;
    const ad = serve(id, candidate, campaign, placement, servedAt);
    const shown = keys.sign(
      links === 'openrtb' ? { kind: 'billing_notice', ad, currency } : { kind: 'impression', ad },
    );
    const click = optional(candidate.landingUrl ?? campaign.landingUrl, (destination) =>
      keys.sign({
        kind: 'click',
        // In OpenRTB the price is a bid for a thousand impressions, whatever the campaign pays for.
        ad: links === 'openrtb' ? { ...ad, price: campaign.rate } : ad,
        destination,
        fingerprint: optional(visitor, (name) =>
          keys.fingerprint([name, ...clickSubject(ad, campaign)]),
        ),
        attribution:
          attribute && visitor !== null && ad.item !== null
            ? {
                visitorHash: (this.visitorHash ??= keys.hashVisitor(visitor)),
                advertiserId,
                currency,
              }
            : undefined,
      }),
    );
    return { shown, click };
  }
}
