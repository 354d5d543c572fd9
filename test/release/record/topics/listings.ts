import { anItem } from '@test/items';
import type { Business } from '../business';
import { api, getAll, pathOf, visit } from '../requests';
import { PERIOD } from '../times';
import type { Topic } from '../topic';

const AD_SERVER = { as: 'adServer' };

const auction = (pricing_model: string, visitor: string) => ({
  currency: 'EUR',
  pricing_model,
  slots: 2,
  candidates: [{ item: 'lamp' }, { item: 'mug', quality: 0.8 }, { item: 'rug' }],
  placement: 'search',
  visitor,
});

const order = (id: string, visitor: string) => ({
  purchases: [
    {
      id,
      visitor,
      currency: 'EUR',
      lines: [
        { item: 'lamp', value: '40' },
        { item: 'mug', value: '9.90' },
        { item: 'not-promoted', value: '3' },
      ],
    },
  ],
});

/** Items, bids and auctions, and the purchases that are credited to their clicks. */
export const listings: Topic = {
  async february(site) {
    const { made } = site;
    const lamps = await addSeller(site, 'lamps', ['lamp', 'mug', 'rug']);
    await site.addCampaign('bidding', lamps, { rate: '0.90' });
    await site.call('PUT', `/campaigns/${made.bidding.id}/items`, {
      items: [{ item: 'lamp', bid: '0.70' }, { item: 'rug' }],
    });
    await site.call('PUT', `${pathOf(lamps)}/items`, { items: [anItem('rug', { active: false })] });
    const mugs = await addSeller(site, 'mugs', ['mug', 'lamp']);
    await site.addCampaign('everything', mugs, { rate: '0.60', all_items: true });
    await site.addCampaign('perSale', mugs, { pricing_model: 'cpa', rate: '5', all_items: true });
  },

  async march(site) {
    for (const [model, visitor] of [
      ['cpc', 'buyer'],
      ['cpa', 'returner'],
      ['cpa', 'undecided'],
    ]) {
      const { winners } = await site.call('POST', '/auctions', auction(model, visitor));
      for (const { links } of winners)
        for (const link of [links.impression, links.click]) await site.send(visit(link));
    }
    await site.remember('order', 'POST', '/purchases', order('order-1', 'buyer'));
    await site.call('POST', '/purchases', order('order-2', 'returner'));
    await site.remember('return', 'POST', '/purchases/order-2/returns', {
      reference: 'return-1',
      items: ['mug'],
    });
  },

  reads: ({ made }) => [
    ...getAll(
      `${pathOf(made.lamps)}/items`,
      `/campaigns/${made.bidding.id}/items`,
      `/auction-statistics/${made.bidding.id}?${PERIOD}`,
    ),
    api('POST', '/auctions', auction('cpc', 'newcomer'), AD_SERVER),
  ],

  writes: ({ made }) => [
    api('POST', '/purchases', order('order-3', 'undecided'), AD_SERVER),
    api('POST', '/purchases/order-2/returns', { reference: 'return-2' }),
    ...getAll(`/reports/spend?${PERIOD}&group_by=item&campaign_id=${made.perSale.id}`),
    api('PUT', `${pathOf(made.lamps)}/items`, { items: [anItem('rug'), anItem('vase')] }),
    api('PATCH', `/campaigns/${made.bidding.id}/items`, {
      items: [{ item: 'vase', bid: '0.50' }],
      remove: ['rug'],
    }),
    api('PUT', `/campaigns/${made.bidding.id}/items`, { items: [{ item: 'mug' }] }),
  ],
};

async function addSeller(site: Business, name: string, items: string[]) {
  const terms = { credit_limit: '1000', tax_rate: '19' };
  const seller = await site.addAdvertiser(name, { name: `All about ${name}` }, terms);
  await site.call('PUT', `${pathOf(seller)}/items`, { items: items.map((item) => anItem(item)) });
  return seller;
}
