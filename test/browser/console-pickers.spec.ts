import { useApp } from '@test/app';
import {
  choose,
  dialogClosed,
  expectAccessible,
  expectShown,
  field,
  fill,
  picked,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { SELLER } from '@test/finance';
import { DateTime } from 'luxon';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);
let acme: any;
let twins: any[];

beforeAll(async () => {
  // More than the list shows, and older, so that Acme itself is not among those listed for "Acme".
  for (let number = 1; number <= 21; number++)
    await app.api.createAdvertiser({ name: `Acme Reseller ${number}` });
  acme = await app.api.createAdvertiser({ name: 'Acme', external_id: 'crm-1', funds: '100' });
  twins = [
    await app.api.createAdvertiser({ name: 'Twin' }),
    await app.api.createAdvertiser({ name: 'Twin' }),
  ];
});

const ONLY_ACME = 'Viewer, with access to only Acme (Germany · EUR · crm-1).';
const picker = (page: Page) => field(page, 'Advertiser');
const named = async (path: string, name: string) =>
  (await app.api.ok('GET', `${path}?limit=200`)).data.filter((row: any) => row.name === name);

/** Searches wait until the function that this gives is called. */
async function holdSearches(page: Page) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/advertisers\?.*search=/, (route) => released.then(() => route.continue()));
  return release;
}

const FORMS = [
  {
    form: 'an invitation',
    path: '/users',
    address: '/settings/users',
    submit: 'Create invitation',
    async start(page: Page, name: string) {
      await press(page, 'Invite user');
      await fill(page, { Name: name, Email: `${name}@example.com` });
    },
  },
  {
    form: 'a new key',
    path: '/api-keys',
    address: '/settings/keys',
    submit: 'Create key',
    async start(page: Page, name: string) {
      await press(page, 'New key');
      await fill(page, { Name: name });
      await expectShown(page, 'This role always has access to all advertisers.');
      await choose(page, 'Role', 'Viewer');
    },
  },
  {
    form: 'an edited user',
    path: '/users',
    address: '/settings/users',
    submit: 'Save',
    async start(page: Page, name: string) {
      const user = { email: `${name}@example.com`, role: 'viewer', advertiser_id: twins[0].id };
      await app.api.ok('POST', '/users', { name: `Former ${name}`, ...user });
      await page.reload();
      await press(page, `Actions for Former ${name}`);
      await page.getByRole('menuitem', { name: 'Edit' }).click();
      await fill(page, { Name: name });
    },
  },
];

describe.each(FORMS)('the access of $form', ({ form, path, address, submit, start }) => {
  const nameFor = (way: string) => `${form}-${way}`.replaceAll(' ', '-');

  it('is for the advertiser whose name was typed, however the field is left', async () => {
    const page = await web.openAs(address);
    for (const [way, leave] of Object.entries({
      enter: () => picker(page).press('Enter'),
      tab: () => picker(page).press('Tab'),
      click: () => field(page, 'Name').click(),
    })) {
      await page.goto(address);
      await start(page, nameFor(way));
      await picker(page).fill(' acme ');
      await leave();
      await picked(page, 'Advertiser');
      expect(await named(path, nameFor(way))).toEqual([]);
      await pressInDialog(page, submit);
      await expectShown(page, ONLY_ACME);
      expect(await named(path, nameFor(way))).toMatchObject([{ advertiser_id: acme.id }]);
    }
  });

  it('is refused for an unknown, partial or cleared name, and is for all only by choice', async () => {
    const page = await web.openAs(address);
    const name = nameFor('all');
    await start(page, name);
    for (const text of ['Nobody', 'Acme Res']) {
      await picker(page).fill(text);
      await picker(page).press('Enter');
      await expectShown(page, 'No advertiser has exactly this name');
      await picker(page).press('Tab');
      await pressInDialog(page, submit);
      expect(await picker(page).inputValue()).toBe(text);
    }
    for (const clear of [() => picker(page).fill(''), () => page.getByLabel('Clear').click()]) {
      await picker(page).fill('Acme');
      await picker(page).press('Enter');
      await picked(page, 'Advertiser');
      await clear();
      await field(page, 'Name').press('Enter');
      await expectShown(page, 'Pick an advertiser, or choose All advertisers.');
    }
    await expectAccessible(page);
    expect(await named(path, name)).toEqual([]);

    await page.getByRole('radio', { name: 'All advertisers' }).check();
    await pressInDialog(page, submit);
    await expectShown(page, 'Viewer, with access to all advertisers.');
    expect(await named(path, name)).toMatchObject([{ advertiser_id: null }]);
  });

  it('waits for a slow search, and drops its answer once other text is typed', async () => {
    const page = await web.openAs(address);
    const name = nameFor('slow');
    await start(page, name);
    const release = await holdSearches(page);
    await picker(page).fill('Acme Reseller 7');
    await picker(page).press('Enter');
    await picker(page).fill('Acme');
    await picker(page).press('Enter');
    await picker(page).press('Enter');
    await field(page, 'Name').press('Enter');
    await picker(page).and(page.locator(':focus')).waitFor();
    expect(await named(path, name)).toEqual([]);
    release();
    await picked(page, 'Advertiser');
    await pressInDialog(page, submit);
    await expectShown(page, ONLY_ACME);
    expect(await named(path, name)).toMatchObject([{ advertiser_id: acme.id }]);
  });
});

it('tells two advertisers of one name apart, and takes neither unasked', async () => {
  const page = await web.openAs('/campaigns/new');
  const detail = `Germany · EUR · id …${twins[1].id.slice(-6)}`;
  await fill(page, { Name: 'For a twin', Rate: '1', 'Total budget': '10', Advertiser: 'Twin' });
  await picker(page).press('Enter');
  await expectShown(page, '2 advertisers have this name');
  await expectAccessible(page);
  expect(await page.getByRole('option').nth(1).textContent()).toBe(`Twin${detail}`);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await picker(page).press(key);
  await picker(page)
    .and(page.locator(`[value="Twin (${detail})"]`))
    .waitFor();
  await press(page, 'Create campaign');
  await expectShown(page, 'Campaign created');
  expect(await named('/campaigns', 'For a twin')).toMatchObject([{ advertiser_id: twins[1].id }]);
});

it('says so when the search fails, and keeps the text', async () => {
  const page = await web.openAs('/campaigns');
  await page.route(/\/advertisers\?.*search=/, (route) => route.fulfill({ status: 408, body: '' }));
  await picker(page).fill('Acme');
  await picker(page).press('Tab');
  await expectShown(page, 'The server answered with 408');
  await page.unrouteAll();
  await picker(page).press('Enter');
  await page.waitForURL(`**/campaigns?advertiser=${acme.id}`);
  await page.getByLabel('Clear').click();
  await page.waitForURL('**/campaigns');
});

it('does not close a month for everybody while a name is typed and not picked', async () => {
  const month = DateTime.utc().minus({ months: 1 }).setLocale('en').toFormat('LLLL yyyy');
  await app.api.ok('PUT', '/seller', SELLER);
  const page = await web.openAs('/invoices/close', {}, { timezoneId: 'UTC' });
  const close = page.getByRole('button', { name: `Close ${month}` });
  await close.and(page.locator(':enabled')).waitFor();
  await picker(page).fill('Acm');
  await picker(page).press('Tab');
  await expectShown(page, 'No advertiser has exactly this name');
  expect(await close.isDisabled()).toBe(true);
});

it('charges a fee to the campaign whose name was typed', async () => {
  const { id } = await app.api.createCampaign(acme.id, { name: 'Autumn' });
  const page = await web.openAs(`/advertisers/${acme.id}/fees`);
  await press(page, 'Charge fee');
  await fill(page, { Amount: '5', Description: 'Newsletter', Campaign: 'Autumn' });
  await field(page, 'Campaign').press('Tab');
  await picked(page, 'Campaign');
  await page.getByLabel('This cannot be undone').check();
  await pressInDialog(page, 'Charge fee');
  await dialogClosed(page);
  expect((await app.api.ok('GET', `/advertisers/${acme.id}/fees`)).data).toMatchObject([
    { campaign_id: id },
  ]);
});
