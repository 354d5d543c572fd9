import type { CampaignChanges } from '../../domain/campaign';
import { aCampaign, direct, idOf, NOW, OPERATOR } from '../../testing/fixtures';
import { MapCampaignStore } from '../../testing/map-campaign.store';
import { BillingSync } from '../billing-sync';
import { ChangeCampaign, ChangeCampaignHandler } from './change-campaign';

const campaign = aCampaign();

async function setUp() {
  const campaigns = new MapCampaignStore();
  await campaigns.add(campaign);
  const billing = { putTerms: jest.fn().mockResolvedValue([{ revision: 2 }]) };
  const handler = new ChangeCampaignHandler(
    campaigns,
    { find: jest.fn() },
    new BillingSync(billing as any, {} as any, campaigns),
    { now: () => NOW },
    { record: jest.fn() },
  );
  Object.assign(handler, { transactor: direct, retryer: direct });
  const changes = { rate: '2.50' } as CampaignChanges;
  const change = (input = {}) =>
    handler.execute(
      new ChangeCampaign({ id: campaign.id, changes, expected: [1], caller: OPERATOR, ...input }),
    );
  return { campaigns, billing, change };
}

it('saves the change, and gives billing the whole terms', async () => {
  const { campaigns, billing, change } = await setUp();
  const view = await change();
  expect(view).toMatchObject({ campaign: { version: 2 }, standing: { revision: 2 } });
  expect(await campaigns.find(campaign.id)).toBe(view.campaign);
  expect(billing.putTerms.mock.calls[0][0]).toMatchObject([{ rate: '2.5', budgetTotal: '10' }]);
});

it.each([
  ['an unknown campaign', { id: idOf(9) }, 'not_found'],
  ['another advertiser’s caller', { caller: { ...OPERATOR, advertiserId: idOf(9) } }, 'not_found'],
  ['a stale version', { expected: [7] }, 'stale_version'],
  ['a broken rule', { changes: { budgetTotal: null } }, 'invalid'],
])('refuses %s, and writes nothing', async (_, input, code) => {
  const { campaigns, billing, change } = await setUp();
  await expect(change(input)).rejects.toMatchObject({ code });
  expect(await campaigns.find(campaign.id)).toBe(campaign);
  expect(billing.putTerms).not.toHaveBeenCalled();
});
