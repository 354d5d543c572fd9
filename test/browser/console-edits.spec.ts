import { useApp } from '@test/app';
import {
  choose,
  dialogClosed,
  expectShown,
  field,
  fill,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { SELLER } from '@test/finance';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);
const IBAN = 'DE89370400440532013000';
const NO_ANSWER = /Adtill did not answer/;

function patchesOf(page: Page) {
  const patches: unknown[] = [];
  page.on('request', (request) => {
    if (request.method() === 'PATCH')
      patches.push([request.headers()['if-match'], request.postDataJSON()]);
  });
  return patches;
}

it('sends only what changed, and keeps both people’s work in a conflict', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const page = await web.openAs('/settings/seller');
  const patches = patchesOf(page);
  await fill(page, { 'Legal name': 'Mine GmbH', 'How to pay': 'By transfer.\nNo cheques.' });
  await app.api.ok('PATCH', '/seller', { iban: IBAN, legal_name: 'Theirs GmbH' });
  await press(page, 'Save seller');
  await expectShown(
    page,
    'Nothing was saved, because somebody else has changed Legal name (to “Theirs GmbH”, which yours would replace) and IBAN',
  );
  expect(await field(page, 'IBAN').inputValue()).toBe(IBAN);
  expect((await app.api.ok('GET', '/seller')).version).toBe(2);
  await press(page, 'Save seller');
  await expectShown(page, 'Seller saved');
  const mine = { legal_name: 'Mine GmbH', payment_instructions: 'By transfer.\nNo cheques.' };
  expect(patches).toEqual([
    ['"1"', mine],
    ['"2"', mine],
  ]);
  expect(await app.api.ok('GET', '/seller')).toMatchObject({ ...mine, iban: IBAN });

  // A pause makes a new version, but changes nothing that the form shows.
  const advertiser = await app.api.createAdvertiser();
  const { id } = await app.api.createCampaign(advertiser.id);
  await page.goto(`/campaigns/${id}/edit`);
  await fill(page, { Name: 'Summer' });
  await app.api.ok('POST', `/campaigns/${id}/pause`);
  await press(page, 'Save changes');
  await expectShown(page, 'Campaign saved.');
  expect(patches.at(-1)).toEqual(['"2"', { name: 'Summer' }]);
  expect(await app.api.campaign(id)).toMatchObject({ name: 'Summer', status: 'paused' });
});

it('says that it was saved when the answer was lost and the form is sent again', async () => {
  await app.api.ok('PUT', '/seller', SELLER);
  const page = await web.openAs('/settings/seller');
  for (const [later, saved] of [
    [{}, '7.5'],
    [{ 'Tax rate': '9' }, '9'],
  ] as const) {
    await fill(page, {
      'Tax rate': '7,50',
      IBAN: 'de89 3704 0044 0532 0130 00',
      City: `City ${saved}`,
    });
    await web.loseNextAnswer(page, '**/api/v1/seller');
    await press(page, 'Save seller');
    await expectShown(page, NO_ANSWER);
    await fill(page, later);
    await press(page, 'Save seller');
    await expectShown(page, 'Seller saved');
    expect(await page.getByText(/somebody else/i).count()).toBe(0);
    expect(await app.api.ok('GET', '/seller')).toMatchObject({ tax_rate: saved, iban: IBAN });
    await page.reload();
  }

  for (const [name, later, said] of [
    ['Same', 'Same', 'Advertiser created'],
    ['First', 'Second', 'It was saved at your first try'],
  ]) {
    await page.goto('/advertisers');
    await press(page, 'New advertiser');
    await fill(page, { Name: name });
    await choose(page, 'Country', 'Germany');
    await choose(page, 'Currency', 'EUR');
    await web.loseNextAnswer(page, '**/api/v1/advertisers');
    await pressInDialog(page, 'Create advertiser');
    await expectShown(page, NO_ANSWER);
    await fill(page, { Name: later });
    await pressInDialog(page, 'Create advertiser');
    await expectShown(page, said);
    await page.getByRole('heading', { name, level: 1 }).waitFor();
  }
  const names = (await app.api.ok('GET', '/advertisers')).data.map(({ name }: any) => name);
  expect(names.filter((name: string) => name !== 'Acme').sort()).toEqual(['First', 'Same']);
});

it('shows the refusal of a form that was closed while it saved', async () => {
  await app.api.createAdvertiser({ external_id: 'taken' });
  const { id } = await app.api.createAdvertiser();
  const page = await web.openAs(`/advertisers/${id}`);
  await press(page, 'Edit');
  await fill(page, { 'External id': 'taken' });
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/api/v1/advertisers/${id}`, (route) => released.then(() => route.continue()));
  await pressInDialog(page, 'Save');
  await pressInDialog(page, 'Cancel');
  await dialogClosed(page);
  release();
  await expectShown(page, 'The form that you closed: Another advertiser has this external id.');
});

it('saves nothing unseen when a lost try has changed other fields of the form', async () => {
  const { id } = await app.api.createAdvertiser({ name: 'Bakery' });
  const ada = { name: 'Ada', email: 'ada@example.com', role: 'viewer', advertiser_id: id };
  const user = await app.api.ok('POST', '/users', ada);
  const page = await web.openAs('/settings/users');
  await page
    .getByRole('row', { name: /ada@example/ })
    .getByRole('button')
    .click();
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await choose(page, 'Role', 'Finance');
  await web.loseNextAnswer(page, `**/users/${user.id}`);
  await pressInDialog(page, 'Save');
  await expectShown(page, NO_ANSWER);
  // The saved role has no advertiser, and a viewer without one would see them all.
  await choose(page, 'Role', 'Viewer');
  await pressInDialog(page, 'Save');
  await expectShown(page, /Your earlier try was saved|User saved/);
  const saved = () => app.api.ok('GET', `/users/${user.id}`);
  expect(await saved()).toMatchObject({ role: 'finance' });
  await choose(page, 'Advertiser', 'Bakery');
  await pressInDialog(page, 'Save');
  await expectShown(page, 'User saved');
  expect(await saved()).toMatchObject({ role: 'viewer', advertiser_id: id });
});

it('says that nothing was saved when a closed form has a question', async () => {
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.20' });
  const page = await web.openAs('/settings/rate-card');
  await press(page, 'Add rate');
  await choose(page, 'Currency', 'EUR');
  await fill(page, { 'Lowest rate': '0.30' });
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/v1/rate-card', (route) => released.then(() => route.continue()));
  await pressInDialog(page, 'Save rate');
  await pressInDialog(page, 'Cancel');
  await dialogClosed(page);
  release();
  await expectShown(page, /The form that you closed: Nothing was saved.*is €0\.20 now/);
});
