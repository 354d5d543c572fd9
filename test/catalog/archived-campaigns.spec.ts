import { useApp } from '@test/app';

const app = useApp();

it('refuses to change an archived campaign, but for its external id', async () => {
  const advertiser = await app.api.createAdvertiser();
  const { id } = await app.api.createCampaign(advertiser.id, { external_id: 'spring' });
  const archived = await app.api.ok('POST', `/campaigns/${id}/archive`);
  const path = `/campaigns/${id}`;
  const whole = {
    advertiser_id: advertiser.id,
    name: 'Spring',
    pricing_model: 'cpc',
    rate: '2',
    budget_total: '1000',
  };
  for (const answer of [
    await app.api.patch(path, { budget_total: '5' }),
    await app.api.put(path, whole),
  ])
    expect(answer.body).toMatchObject({ status: 409, code: 'wrong_status' });
  expect(await app.api.ok('PATCH', path, { rate: '1' })).toEqual(archived);

  await app.api.ok('PATCH', path, { external_id: null });
  expect(await app.api.createCampaign(advertiser.id, { external_id: 'spring' })).toMatchObject({
    external_id: 'spring',
  });
});
