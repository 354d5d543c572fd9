import { useFinanceApp } from '@test/finance-app';

const { app, open } = useFinanceApp();

it('shows fees, less voided ones, beside what events were billed, under their campaign if they have one', async () => {
  const books = await open({ funds: '5000', campaign: { rate: '0' } });
  const campaign_id = books.campaignId;
  await books.click({ kind: 'impression', quantity: 40_000, item: 'banner' });
  await books.post('fees', { amount: '3000', description: 'Sponsorship', campaign_id });
  await books.post('fees', { amount: '200', description: 'Design' });
  const typo = await books.post('fees', { amount: '1500', description: 'Typo', campaign_id });
  await app.api.ok('POST', `${books.path}/fees/${typo.body.id}/void`, { reason: 'A typo' });
  const spend = async (query: string, api = app.api) =>
    (await api.ok('GET', `/reports/spend?advertiser_id=${books.id}&${query}`)).data;

  const sponsored = { impressions: 40_000, billed: '0.00', fees: '3000.00' };
  expect(await spend('group_by=campaign')).toMatchObject([{ campaign_id, ...sponsored }]);
  expect(await spend(`campaign_id=${campaign_id}`)).toMatchObject([sponsored]);
  expect(await spend('group_by=day')).toMatchObject([{ day: '2026-12-10', fees: '3200.00' }]);
  expect(await spend('group_by=item')).toMatchObject([
    { item: 'banner', fees: '0.00' },
    { item: null, fees: '3200.00' },
  ]);
  expect(await spend('item=banner')).toMatchObject([{ fees: '0.00' }]);
  expect(await spend('to=2026-12-09')).toEqual([]);
  expect(await spend('', await app.api.as('viewer', (await open()).id))).toEqual([]);
});
