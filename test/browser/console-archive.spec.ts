import { useArchiveApp } from '@test/archive';
import { download, expectShown, useConsole } from '@test/console';

const { app, open, archive } = useArchiveApp();
const web = useConsole(app);

it('says which events are archived, and still downloads the later ones', async () => {
  const books = await open();
  await books.click({ id: 'in-october' });
  await books.closeOctober();
  await books.click({ id: 'in-december' });
  await archive();

  const page = await web.openAs(`/campaigns/${books.campaignId}`, { role: 'finance' });
  await expectShown(page, 'Events through October 2025 are archived');
  const file = await download(page, 'Download CSV');
  expect([file.name, String(file.bytes)]).toEqual([
    expect.stringContaining('2025-11-01'),
    expect.stringContaining('in-december'),
  ]);

  await page.goto(`${books.path}/event?id=in-october`);
  await expectShown(page, 'This event is archived');
});
