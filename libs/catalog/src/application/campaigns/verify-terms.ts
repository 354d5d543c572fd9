import { BillingPort, type CampaignTerms } from '@adtill/billing';
import type { Difference, Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { termsOf } from './campaign-view';
import { ALL_CAMPAIGNS, CampaignStore } from './campaign.store';

const PAGE_SIZE = 1_000;

export class VerifyTerms extends Query<Difference[]> {}

@QueryHandler(VerifyTerms)
export class VerifyTermsHandler implements IQueryHandler<VerifyTerms> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingPort,
  ) {}

  @Transactional({ snapshot: true })
  async execute(): Promise<Difference[]> {
    const decided = await everyPage(async (after) => {
      const { items } = await this.campaigns.list(ALL_CAMPAIGNS, {
        after,
        limit: PAGE_SIZE,
        order: 'asc',
      });
      return items.map(termsOf);
    });
    const charged = await everyPage((after) => this.billing.listTerms({ after, limit: PAGE_SIZE }));
    const ids = new Set([...decided.keys(), ...charged.keys()]);
    return [...ids].flatMap((id) => differences(id, decided.get(id), charged.get(id)));
  }
}

async function everyPage(
  read: (after: Id | null) => Promise<CampaignTerms[]>,
): Promise<Map<Id, CampaignTerms>> {
  const all = new Map<Id, CampaignTerms>();
  let after: Id | null = null;
  do {
    const page = await read(after);
    for (const terms of page) all.set(terms.campaignId, terms);
    after = page.at(-1)?.campaignId ?? null;
  } while (after);
  return all;
}

function differences(id: Id, decided?: CampaignTerms, charged?: CampaignTerms): Difference[] {
  const about = { check: 'billing charges by the catalog’s terms', subject: `campaign_id ${id}` };
  if (!decided) return [{ ...about, expected: 'nothing', found: 'terms' }];
  if (!charged) return [{ ...about, expected: 'terms', found: 'nothing' }];
  return (Object.keys(decided) as (keyof CampaignTerms)[])
    .filter((field) => decided[field] !== charged[field])
    .map((field) => ({
      ...about,
      expected: `${field} ${String(decided[field])}`,
      found: `${field} ${String(charged[field])}`,
    }));
}
