import { api, file, getAll, inBothFormats, pathOf, TYPO } from '../requests';
import type { Topic } from '../topic';

const ADVERTISERS = file(
  'external_id,name,country,currency,street,city,postal_code,tax_rate,credit_limit',
  'tools,Example Tools GmbH,DE,EUR,Musterweg 1,Bonn,53111,19,2000',
  'bikes,Example Bikes KG,DE,EUR,Marktplatz 2,Köln,50667,19,',
);
const CAMPAIGNS = file(
  'external_id,advertiser_external_id,name,pricing_model,rate,budget_total,starts_on',
  'drills,tools,Drills,cpc,0.50,800,2025-03-01',
);
const OPENING = file(
  'advertiser_external_id,balance,number,issued_on,due_on,amount_due',
  'bikes,238.00,,,,',
  'tools,,RE-1017,2025-12-01,2025-12-15,119.00',
  'tools,,RE-1042,2026-01-02,2026-01-16,595.00',
  'tools,,RE-1043,2026-01-02,2026-01-16,5950.00',
);
const ITEMS = file(
  'advertiser_external_id,item,name,landing_url',
  'tools,drill-1,Cordless drill,https://tools.test/drill-1',
);

/** Advertisers that move in from another system, with what they had prepaid and left unpaid. */
export const imports: Topic = {
  async january(site) {
    const { made } = site;
    await site.remember('advertisersFile', 'POST', '/imports/advertisers', ADVERTISERS);
    await site.remember('campaignsFile', 'POST', '/imports/campaigns', CAMPAIGNS);
    await site.remember('openingFile', 'POST', '/imports/opening', OPENING);
    for (const name of ['tools', 'bikes'])
      [made[name]] = await site.list(`/advertisers?external_id=${name}`);
    const items = `${pathOf(made.tools)}/opening-items`;
    const [first, , mistyped] = await site.list(items);
    await site.call('POST', `${items}/${mistyped.id}/void`, TYPO);
    made.openingInvoice = first;
  },

  reads: ({ made }) => [
    ...getAll(...[made.tools, made.bikes].map((moved) => `${pathOf(moved)}/opening-items`)),
    ...inBothFormats(`${pathOf(made.tools)}/open-items?`),
  ],

  writes: ({ made }) => [
    api('POST', '/imports/items/columns', ITEMS),
    api('POST', '/imports/items', ITEMS),
    api('POST', `${pathOf(made.tools)}/opening-items/${made.openingInvoice.id}/void`, TYPO),
  ],
};
