import { collectFailures } from '@test/activity';
import { useApp } from '@test/app';
import {
  choose,
  expectAccessible,
  expectShown,
  field,
  follow,
  MARKUP,
  press,
  useConsole,
} from '@test/console';
import { Browser, join } from '@test/cookie-client';

const app = useApp();
const web = useConsole(app);

jest.setTimeout(240_000);

it('says who changed a campaign, in sentences, also once it is deleted', async () => {
  const { id } = await app.api.createAdvertiser({ name: MARKUP });
  const campaign = await app.api.createCampaign(id, { name: 'Spring', budget_daily: '50' });
  await app.api.createCampaign(id, { name: 'Autumn' });
  const ada = await join(app.api, { role: 'manager', email: 'ada@shop.test' });
  await ada.browser.ok('PATCH', `/campaigns/${campaign.id}`, { budget_daily: '80' });
  await new Browser(app.url).signIn(ada.email, 'wrong');
  await collectFailures(app);
  const changed = `ada@shop.test changed the campaign “Spring” of ${MARKUP}`;

  const page = await web.openAs(`/campaigns/${campaign.id}`);
  const expectRows = async (count: number) => {
    const rows = page.getByRole('table', { name: 'Audit trail' }).locator('tbody');
    await rows.locator(`tr:nth-child(${count}):last-child`).waitFor();
  };
  await follow(page, 'Who changed this campaign');
  await expectShown(page, 'Daily budget from €50.00 to €80.00');
  await expectRows(2);
  await choose(page, 'Person or key', ada.email);
  await expectRows(1);
  await expectAccessible(page);
  await press(page, changed);
  await page.getByRole('row', { name: 'Daily budget €50.00 €80.00' }).waitFor();
  await expectAccessible(page);

  await app.api.ok('DELETE', `/campaigns/${campaign.id}`);
  await collectFailures(app);
  await page.goto(`/settings/audit?campaign=${campaign.id}`);
  await expectShown(page, `deleted the campaign “Spring” of ${MARKUP}`);
  await field(page, 'Campaign').and(page.locator('[value="Spring (deleted)"]')).waitFor();

  const gone = await app.api.createAdvertiser();
  await app.api.ok('DELETE', `/advertisers/${gone.id}`);
  await page.goto(`/settings/audit?advertiser=${gone.id}&actor=cli`);
  await field(page, 'Advertiser').and(page.locator('[value="A deleted advertiser"]')).waitFor();
  await page.getByPlaceholder('One user or key').waitFor();

  await page.goto('/settings/audit?subject=user');
  await expectShown(page, 'Signing in as ada@shop.test failed once');
  await field(page, 'From').fill('2999-01-01');
  await expectShown(page, 'No entry matches');
  await field(page, 'Up to').fill('2998-01-01');
  await expectShown(page, 'The period ends before it starts');
  await field(page, 'From').fill('1999-01-01');
  await expectShown(page, 'A date is incomplete or does not exist');
});
