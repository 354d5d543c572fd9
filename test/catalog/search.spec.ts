import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import { useFinanceApp } from '@test/finance-app';

const { app, open, invoiced } = useFinanceApp();

const groupsFor = async (q: string, api = app.api) =>
  (await api.ok('GET', `/search?${new URLSearchParams({ q })}`)).data;
const found = async (q: string, api = app.api) =>
  (await groupsFor(q, api)).flatMap(({ type, results }) =>
    results.map(({ name }) => `${type} ${name}`),
  );
const listed = async (path: string, search: string, api = app.api) =>
  (await api.ok('GET', `${path}?${new URLSearchParams({ search })}`)).data.map(
    (row) => row.number ?? row.name,
  );

it.each([
  ['Café Müller', 'cafe muller '],
  ['Cre\u0300me', 'CRÈME'],
  ['O’Brien', "o'brien"],
  ['ΟΔΟΣΗΜΑ', 'οδος'],
  ['Großmarkt', 'GROSSMARKT'],
  ['IŞIK İzmir', 'ışık izmir'],
  ['50% off', '%'],
  ['snake_case', '_'],
  ['back\\slash', '\\'],
])('finds %s by "%s", in the search and in each list', async (name, search) => {
  const { path } = await open({ name, campaign: { name } });
  await app.api.ok('PUT', `${path}/items`, {
    items: [{ item: 'sku', name, landing_url: 'https://shop.test' }],
  });
  expect(await found(search)).toEqual([`advertiser ${name}`, `campaign ${name}`]);
  for (const list of ['/advertisers', '/campaigns', `${path}/items`])
    expect(await listed(list, search)).toEqual([name]);
});

it('finds by id, external id and legal name, and follows a change of each', async () => {
  const books = await open({
    name: 'Tilia',
    external_id: 'CRM-77',
    account: { legal_name: 'Lindenblüte GmbH' },
    campaign: { name: 'Linden', external_id: 'Line-88' },
  });
  for (const search of [books.id.toUpperCase(), books.id.slice(-6), 'crm-77', 'lindenblute']) {
    expect(await found(search)).toEqual(['advertiser Tilia']);
    expect(await listed('/advertisers', search)).toEqual(['Tilia']);
  }
  for (const search of [books.campaignId, 'line-8']) {
    expect(await found(search)).toEqual(['campaign Linden']);
    expect(await listed('/campaigns', search)).toEqual(['Linden']);
  }
  expect((await groupsFor('lindenblute'))[0].results).toMatchObject([
    { legal_name: 'Lindenblüte GmbH', external_id: 'CRM-77' },
  ]);

  await app.api.ok('PATCH', books.path, { name: 'Quercus', external_id: null });
  await app.api.ok('PATCH', `/campaigns/${books.campaignId}`, {
    name: 'Quercus',
    external_id: null,
  });
  await books.change({ legal_name: 'Eiche AG' });
  for (const search of ['tilia', 'crm-77', 'linden', 'line-88', ' ', '’'])
    expect(await found(search)).toEqual([]);
  expect(await found('quercus')).toEqual(['advertiser Quercus', 'campaign Quercus']);
  expect(await found('eiche')).toEqual(['advertiser Quercus']);
});

it('finds documents and events, and for an advertiser only its own', async () => {
  const { books, id, number } = await invoiced({
    name: 'Ulmus',
    account: { legal_name: 'Ulmé KG' },
  });
  const note = (await books.discount(id, '5')).body;
  const rival = await open({ name: 'Rival' });
  await books.click({ id: 'f00d-1' });
  await rival.click({ id: 'f00d-1' });
  await books.click({ id: 'Mixed/Case' });

  for (const search of [id, number.slice(1).toLowerCase()]) {
    expect(await found(search)).toContain(`invoice ${number}`);
    expect(await listed('/invoices', search)).toEqual([number]);
  }
  expect(await found('ulme kg')).toEqual([
    'advertiser Ulmus',
    `invoice ${number}`,
    `credit_note ${note.number}`,
  ]);
  expect(await listed('/credit-notes', note.number.slice(1))).toEqual([note.number]);
  expect(await found('Mixed/Case ')).toEqual(['event Mixed/Case']);
  const ownersFor = async (api) =>
    (await groupsFor('F00D-1', api))[4].results.map((each) => each.advertiser_name);
  expect(await ownersFor(app.api)).toEqual(['Rival', 'Ulmus']);

  const scoped = await app.api.as('viewer', rival.id);
  expect(await ownersFor(scoped)).toEqual(['Rival']);
  for (const search of ['ulm', books.id, books.campaignId, number, note.number, 'Mixed/Case']) {
    expect(await found(search, scoped)).toEqual([]);
    for (const list of ['/advertisers', '/campaigns', '/invoices', '/credit-notes'])
      expect(await listed(list, search, scoped)).toEqual([]);
  }
});

it('puts a whole name first, then names that start so, and says that there are more', async () => {
  const { id } = await app.api.createAdvertiser();
  for (const name of ['Fig', 'Figs', 'A fig', 'B fig', 'C fig', 'D fig'])
    await app.api.createCampaign(id, { name });
  expect((await groupsFor('fig'))[1]).toMatchObject({
    results: ['Fig', 'Figs', 'D fig', 'C fig', 'B fig'].map((name) => ({ name })),
    has_more: true,
    complete: true,
  });
});

it('says what it could not search while billing is down', async () => {
  await open({ name: 'Salix', campaign: { name: 'Salix' } });
  const billing = app.nest.get(BillingPort);
  for (const method of ['search', 'findLegalNames'] as const)
    jest
      .spyOn(billing, method)
      .mockRejectedValueOnce(new UnavailableError('service_unavailable', 'Down'));
  expect(
    (await groupsFor('salix')).map(({ results, complete }) => [results.length, complete]),
  ).toEqual([
    [1, false],
    [1, true],
    [0, false],
    [0, false],
    [0, false],
  ]);
});
