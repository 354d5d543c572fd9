import { IdGenerator, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { AllowanceCache } from '../allowances/application/allowance-cache';
import type { Candidate } from '../domain/candidate';
import { reasonAtPrice, type Amounts, type Verdict } from '../domain/verdict';
import { EligibilityCache } from './eligibility-cache';
import { KeyRing } from './key-ring';
import { LinkSigner, type LinkStyle, type PageView, type Tokens } from './link-signer';

interface CheckEligibilityInput extends Omit<PageView, 'links'> {
  readonly candidates: readonly Candidate[];
  readonly links: LinkStyle | null;
}

export interface Eligibility {
  readonly campaignId: Id;
  /** Null if there is no such campaign. */
  readonly campaign: Amounts | null;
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
    private readonly allowances: AllowanceCache,
    private readonly ring: KeyRing,
    private readonly ids: IdGenerator,
  ) {}

  async execute({ input }: CheckEligibility): Promise<Eligibility[]> {
    const { candidates, links } = input;
    const signer = links && new LinkSigner(await this.ring.current(), { ...input, links });
    const ids = candidates.map(({ campaignId }) => campaignId);
    const verdicts = await this.cache.verdictsOn(ids);
    return candidates.map((candidate, place) => {
      const { campaignId, problem } = candidate;
      const verdict = verdicts[place] ?? null;
      const reason = reasonFor(candidate, verdict, links);
      const tokens =
        signer && verdict && reason === null
          ? signer.sign(
              this.ids.next(),
              candidate,
              verdict.campaign,
              this.allowances.servingTimeOf(verdict.campaign),
            )
          : null;
      return { campaignId, campaign: verdict, reason, problem, tokens };
    });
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
