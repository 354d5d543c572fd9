import { auction, biddingCampaign } from '@test/auctions';
import { ARRIVES, linksFor, open, servedCampaign } from '@test/links';
import { attributedLink, buy, campaignsOf, CPA, giveBack, order, salesOf } from '@test/purchases';
import { startServices, type Services } from '@test/services';
import { spoolFiles } from '@test/spool';
import { POSTINGS } from '@test/stored';
import { until } from '@test/waiting';

let services: Services;
let id: string;

beforeAll(async () => {
  services = await startServices('identity,catalog,activity', 'billing', 'serving');
});
beforeEach(async () => ({ id } = await servedCampaign(services.api)));
afterAll(() => services.stop());

const clickLink = async (visitor?: string) =>
  (await linksFor(services.api, { id }, { visitor })).click;
const spend = async () => (await services.api.campaign(id)).spend_total;
const spooled = () => spoolFiles(services.of('serving').dataDir);

it('hands out links, and charges them in billing as the actor link', async () => {
  expect(await open(await clickLink('v'))).toMatchObject(ARRIVES);
  await until(async () => (await spend()) === '1.00');
  const postings = `SELECT actor FROM ${POSTINGS} ORDER BY number DESC LIMIT 1`;
  expect(await services.of('billing').sql(postings)).toEqual([{ actor: 'link' }]);
});

it('holds auctions on catalog’s bids and billing’s allowances, and follows both', async () => {
  const campaign = await biddingCampaign(services.api, { kettle: '0.40' });
  let winners: any[] = [];
  await until(async () => (winners = await auction(services.api, ['kettle'])).length > 0);
  await open(winners[0].links.click);
  await until(async () => (await services.api.campaign(campaign.id)).spend_total === '0.40');
  await services.api.ok('POST', `/campaigns/${campaign.id}/pause`);
  const path = `/auction-statistics/${campaign.id}`;
  await until(async () => {
    await auction(services.api, ['kettle']);
    return (await services.api.ok('GET', path)).totals.not_eligible > 0;
  });
  expect(await auction(services.api, ['kettle'])).toEqual([]);
});

it('sends visitors on while billing is down, and bills each once when it is back', async () => {
  const links = await Promise.all(['a', 'a', 'b', undefined].map(clickLink));
  await services.of('billing').kill();
  for (const link of [...links, ...links]) expect(await open(link)).toMatchObject(ARRIVES);
  expect(spooled()).not.toEqual([]);
  const ask = () => services.api.post('/eligibility', { campaigns: [{ id }] });
  await until(async () => (await ask()).body.code === 'service_unavailable');

  await services.of('serving').kill();
  await services.of('serving').start();
  expect(await open(links[0])).toMatchObject(ARRIVES);
  await services.of('billing').start();
  await until(() => spooled().length === 0);
  expect(await spend()).toBe('3.00');
  expect(await services.of('billing').cli('verify')).toMatchObject({ status: 0 });
});

it('spools a click that billing is slow to confirm, and bills it once', async () => {
  const link = await clickLink('v');
  const { relay } = services.of('billing');
  let release!: (passesOn: boolean) => void;
  const held = new Promise<boolean>((resolve) => (release = resolve));
  relay.afterAnswer = (path) => !path.endsWith('/chargeServedEvents') || held;
  expect(await open(link)).toMatchObject(ARRIVES);
  expect(spooled()).not.toEqual([]);
  relay.afterAnswer = () => true;
  release(false);
  await until(() => spooled().length === 0);
  expect(await spend()).toBe('1.00');
});

it('credits a purchase and takes its return while billing is down, and tells billing later', async () => {
  ({ id } = await servedCampaign(services.api, CPA));
  const link = await attributedLink(services.api, id, 'v');
  await services.of('billing').kill();
  await open(link);
  const results = await buy(services.api, order('v'), order('v'));
  expect(results.map(campaignsOf)).toEqual([[id], [id]]);
  expect((await giveBack(services.api, results[0].id)).status).toBe(201);

  await services.of('serving').kill();
  await Promise.all([services.of('serving').start(), services.of('billing').start()]);
  const unbilled = 'SELECT FROM serving.conversions WHERE retry_at IS NOT NULL';
  await until(async () => (await services.of('serving').sql(unbilled)).length === 0);
  expect(await salesOf(services.api, id)).toEqual([1, '40.00', '5.00']);
});

it('has the command for its secret, which billing has not', async () => {
  const rotate = (context: string) => services.of(context).cli('link-secret', 'rotate');
  expect([(await rotate('serving')).status, (await rotate('billing')).status]).toEqual([0, 2]);
});
