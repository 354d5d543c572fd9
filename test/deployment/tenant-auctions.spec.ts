import { auction, biddingCampaign } from '@test/auctions';
import { open } from '@test/links';
import { startTenants, type TenantHost, type TestTenant } from '@test/tenants';
import { eventually, until } from '@test/waiting';

let host: TenantHost;

beforeAll(async () => void (host = await startTenants(['acme', 'globex'])));
afterAll(() => host.stop());

it('lets no bid, floor, link or count cross, although both sell the same item', async () => {
  const [acme, globex] = host.tenants;
  await globex.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.20' });
  const ofAcme = await biddingCampaign(acme.api, { kettle: '0.90' });
  const ofGlobex = await biddingCampaign(globex.api, { kettle: '0.40' });

  async function check(own: TestTenant, other: TestTenant, { id }: any, price: string) {
    let winners: any[] = [];
    await until(async () => (winners = await auction(own.api, ['kettle'])).length > 0);
    expect(winners).toMatchObject([{ campaign_id: id, price }]);
    const { click } = winners[0].links;
    expect((await open(other.local(click))).status).toBe(404);
    expect((await open(own.local(click))).status).toBe(302);
    const path = `/auction-statistics/${id}`;
    await until(async () => (await own.api.ok('GET', path)).totals.auctions > 0);
    expect((await own.api.ok('GET', path)).data).toMatchObject([
      { item: 'kettle', auctions: 1, won: 1 },
    ]);
    expect((await other.api.get(path)).status).toBe(404);
    await eventually(async () => expect((await own.api.campaign(id)).spend_total).toBe(price));
  }
  await Promise.all([check(acme, globex, ofAcme, '0.90'), check(globex, acme, ofGlobex, '0.20')]);
});
