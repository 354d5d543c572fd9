import { IdGenerator, optional, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Campaign } from '../domain/campaign';
import type { Candidate } from '../domain/candidate';
import { clickSubject, serve } from '../domain/tracking-link';
import { reasonAtPrice, type Verdict } from '../domain/verdict';
import { EligibilityCache } from './eligibility-cache';
import { KeyRing } from './key-ring';
import type { LinkKeys } from './link-secret.store';

export const LINK_STYLES = ['browser', 'openrtb'] as const;
export type LinkStyle = (typeof LINK_STYLES)[number];

export interface CheckEligibilityInput {
  readonly candidates: readonly Candidate[];
  readonly placement: string | null;
  readonly visitor: string | null;
  readonly links: LinkStyle | null;
}

export interface Tokens {
  /** For an impression link or a billing notice, by the style that was asked for. */
  readonly shown: string;
  /** Null if there is no address to send the visitor to. */
  readonly click: string | null;
}

export interface Eligibility {
  readonly campaignId: Id;
  /** Null if there is no such campaign. */
  readonly campaign: Campaign | null;
  /** Null if the ad may be shown. */
  readonly reason: Verdict['reason'] | 'unknown_campaign' | 'invalid';
  /** Why it is `invalid`. */
  readonly problem: string | null;
  readonly tokens: Tokens | null;
}

/** Answers in the order asked. */
export class CheckEligibility extends Query<Eligibility[]> {
  constructor(readonly input: CheckEligibilityInput) {
    super();
  }
}

@QueryHandler(CheckEligibility)
export class CheckEligibilityHandler implements IQueryHandler<CheckEligibility> {
  constructor(
    private readonly cache: EligibilityCache,
    private readonly ring: KeyRing,
    private readonly ids: IdGenerator,
  ) {}

  async execute({ input }: CheckEligibility): Promise<Eligibility[]> {
    const { candidates } = input;
    const keys = input.links && (await this.ring.current());
    const verdicts = await this.cache.verdictsOn(candidates.map(({ campaignId }) => campaignId));
    return candidates.map((candidate) => {
      const { campaignId, problem } = candidate;
      const verdict = verdicts.get(campaignId) ?? null;
      const reason = reasonFor(candidate, verdict, input.links);
      const campaign = verdict?.campaign ?? null;
      const tokens =
        keys && campaign && reason === null ? this.sign(candidate, campaign, input, keys) : null;
      return { campaignId, campaign, reason, problem, tokens };
    });
  }

  private sign(
    candidate: Candidate,
    campaign: Campaign,
    { placement, visitor, links }: CheckEligibilityInput,
    keys: LinkKeys,
  ): Tokens {
    const ad = serve(this.ids.next(), candidate, campaign, placement);
    // In OpenRTB the price is a bid for a thousand impressions, whatever the campaign pays for.
    const clicked = links === 'openrtb' ? { ...ad, price: campaign.rate } : ad;
    const fingerprint = optional(visitor, (id) =>
      keys.fingerprint([id, ...clickSubject(candidate, campaign)]),
    );
    return {
      shown: keys.sign(
        links === 'openrtb'
          ? { kind: 'billing_notice', ad, currency: campaign.currency }
          : { kind: 'impression', ad },
      ),
      click: optional(candidate.landingUrl ?? campaign.landingUrl, (destination) =>
        keys.sign({ kind: 'click', ad: clicked, destination, fingerprint }),
      ),
    };
  }
}

function reasonFor(
  { price, problem }: Candidate,
  verdict: Verdict | null,
  links: LinkStyle | null,
): Eligibility['reason'] {
  if (!verdict) return 'unknown_campaign';
  if (problem !== null) return 'invalid';
  const isBidOnly = links === 'openrtb' && verdict.campaign.pricingModel !== 'cpm';
  return price === null || isBidOnly ? verdict.reason : reasonAtPrice(verdict, price);
}
