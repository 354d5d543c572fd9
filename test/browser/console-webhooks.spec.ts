import { Jobs } from '@adtill/platform';
import { startReceiver } from '@test/activity';
import { useApp } from '@test/app';
import { expectAccessible, expectShown, fill, PASSWORD, press, useConsole } from '@test/console';
import { invite } from '@test/cookie-client';

const app = useApp({}, { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const web = useConsole(app);

jest.setTimeout(240_000);

it('shows why a receiver gets no messages, and turns its webhook on again', async () => {
  const receiver = await startReceiver((response) => response.writeHead(410).end());
  try {
    await app.api.ok('POST', '/webhooks', { url: receiver.url });
    app.nest.get(Jobs).start();
    const { link } = await invite(app.api, { role: 'admin' });
    const page = await web.open(`/welcome${new URL(link.url).hash}`);
    await fill(page, { Password: PASSWORD });
    await press(page, 'Set password');
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
    await page.goto('/settings/webhooks');

    await press(page, 'Send a test');
    await expectShown(page, 'The receiver answered 410 Gone');
    await expectShown(page, 'Waits until the webhook is turned on');
    await expectAccessible(page);

    receiver.answer = (response) => response.writeHead(429, { 'retry-after': '3600' }).end();
    await page.getByRole('row', { name: receiver.url }).getByRole('button').click();
    await page.getByRole('menuitem', { name: 'Turn on' }).click();
    await press(page, 'Send a test');
    await expectShown(page, /^The receiver asked to wait until /);
    expect(await page.getByText('410 Gone').count()).toBe(0);
    await expectAccessible(page);
  } finally {
    receiver.stop();
  }
});
