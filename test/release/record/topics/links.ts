import { filled } from '@test/links';
import { api, get, visit } from '../requests';
import { PERIOD } from '../times';
import type { Topic } from '../topic';

/** Tracking links that were handed out before the upgrade, opened or not. */
export const links: Topic = {
  async march(site) {
    const { made } = site;
    const linksFor = async (candidate: object, more: object) => {
      const request = { campaigns: [candidate], placement: 'home', links: 'browser', ...more };
      return (await site.call('POST', '/eligibility', request)).results[0].links;
    };
    const kettle = { id: made.clicks.id, item: 'kettle' };
    const bid = { id: made.views.id, price: '4', landing_url: 'https://cafe.test/' };
    made.links = {
      used: await linksFor(kettle, { visitor: 'visitor-1' }),
      ofSameVisitor: await linksFor(kettle, { visitor: 'visitor-1' }),
      ofOldSecret: await linksFor({ ...kettle, price: '0.45' }, {}),
    };
    await site.call('POST', '/link-secret/rotate', {});
    made.links.unused = await linksFor(kettle, { visitor: 'visitor-2' });
    made.links.usedBid = await linksFor(bid, { links: 'openrtb' });
    made.links.unusedBid = await linksFor(bid, { links: 'openrtb' });
    await site.send(visit(made.links.used.impression));
    await site.send(visit(made.links.used.click));
    await site.send(visit(filled(made.links.usedBid.billing_notice, '3.5')));
  },

  /** It stays in the outbox. */
  lastChanges: (site) => site.call('POST', '/link-secret/rotate', {}),

  resumed: () => [get('/activity?action=link_secret.rotated')],

  reads: ({ made }) => [
    api('POST', '/eligibility', { campaigns: [{ id: made.clicks.id }], links: 'browser' }),
  ],

  /** The spend that follows each link shows whether it was billed. */
  writes({ made }) {
    const { used, ofSameVisitor, ofOldSecret, unused, usedBid, unusedBid } = made.links;
    const clicks = get(`/reports/spend?${PERIOD}&campaign_id=${made.clicks.id}`);
    const views = get(`/reports/spend?${PERIOD}&campaign_id=${made.views.id}`);
    return [
      ...[used.impression, used.click, ofSameVisitor.click].map(visit),
      clicks,
      ...[unused.impression, unused.click, ofOldSecret.click].flatMap((link) => [
        visit(link),
        clicks,
      ]),
      ...[usedBid, unusedBid].flatMap((bid) => [visit(filled(bid.billing_notice, '3.75')), views]),
      api('POST', '/link-secret/rotate', { revoke_old: true }),
      visit(used.click),
    ];
  },
};
