import { aCampaign, anAccount, NOW } from '../../../../billing/src/testing/builders';
import { asServed } from '../../testing/as-served';
import { Tally } from './statistics';

it('stops counting when it is full, and scales the counts up to all auctions', () => {
  const campaign = asServed(aCampaign(), anAccount(), NOW);
  const tally = new Tally(3);
  for (let auction = 0; auction < 10; auction++) {
    if (!tally.beginAuction()) continue;
    tally.add(campaign, 'popular', 'won');
    tally.add(campaign, `rare-${auction}`, 'outbid');
  }
  expect([...tally.rows()]).toMatchObject([
    { item: '', won: 10, outbid: 10, estimated: true },
    { item: 'popular', won: 10, outbid: 0, estimated: true },
    { item: 'rare-0', outbid: 5 },
    { item: 'rare-1', outbid: 5 },
  ]);
});
