import { Jobs } from '@adtill/platform';
import { skipWaits, startReceiver } from '@test/activity';
import { useApp } from '@test/app';
import {
  dialogClosed,
  expectAccessible,
  expectShown,
  fill,
  press,
  pressInDialog,
  setPassword,
  useConsole,
  welcomePath,
} from '@test/console';
import { invite } from '@test/cookie-client';
import { until } from '@test/waiting';
import { MAX_ATTEMPTS } from '../../libs/activity/src/domain/delivery';

const app = useApp({}, { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const web = useConsole(app);

jest.setTimeout(240_000);

beforeAll(() => app.nest.get(Jobs).start());
afterEach(async () => {
  for (const { id } of (await app.api.ok('GET', '/webhooks')).data)
    await app.api.ok('DELETE', `/webhooks/${id}`);
});

it('shows why a receiver gets no messages, and turns its webhook on again', async () => {
  const receiver = await startReceiver((response) => response.writeHead(410).end());
  try {
    await app.api.ok('POST', '/webhooks', { url: receiver.url });
    const { link } = await invite(app.api, { role: 'admin' });
    const page = await web.open(welcomePath(link.url));
    await setPassword(page);
    await page.goto('/settings/webhooks');

    await press(page, 'Send a test');
    await expectShown(page, 'The receiver answered 410 Gone');
    await expectShown(page, 'Waits until the webhook is turned on');
    expect(await page.getByText('Next try').count()).toBe(0);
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

it('tests the webhook just made, and follows a delivery until all its tries have failed', async () => {
  const first = await startReceiver();
  const second = await startReceiver((response) => response.writeHead(500).end());
  try {
    await app.api.ok('POST', '/webhooks', { url: first.url, events: ['invoice.issued'] });
    const page = await web.openAs('/settings/webhooks');
    await press(page, 'New webhook');
    await fill(page, { Address: second.url });
    await web.loseNextAnswer(page, '**/api/v1/webhooks');
    await press(page, 'Create webhook');
    await expectShown(page, 'nobody saw its secret');
    await press(page, 'Create webhook');
    await expectShown(page, 'so this one replaces it');
    await pressInDialog(page, 'Done');
    await dialogClosed(page);
    const [, { id }, ...others] = (await app.api.ok('GET', '/webhooks')).data;
    expect(others).toEqual([]);

    await press(page, 'Send a test');
    await page.getByRole('row', { name: /Test message.*Next try.*HTTP 500/ }).waitFor();
    await until(async () => {
      await skipWaits(app);
      return (await app.api.ok('GET', `/webhooks/${id}/deliveries?status=failed`)).data.length > 0;
    });
    const failed = new RegExp(`Failed No more tries.*HTTP 500 ${MAX_ATTEMPTS} Replay`);
    await page.getByRole('row', { name: failed }).waitFor();
    expect([first.received.length, second.received.length]).toEqual([0, MAX_ATTEMPTS]);

    // Nothing waits now, and a new delivery still appears by itself.
    second.answer = (response) => response.end();
    await app.api.createAdvertiser({ funds: '5' });
    await page.getByRole('row', { name: /Payment received.*Delivered/ }).waitFor();

    await press(page, `Actions for ${second.url}`);
    await page.getByRole('menuitem', { name: 'Edit' }).click();
    await app.api.ok('PATCH', `/webhooks/${id}`, { events: ['funds.low'] });
    await fill(page, { Description: 'CRM' });
    await press(page, 'Save');
    await expectShown(page, /somebody else has changed Events/);
    await press(page, 'Save');
    await dialogClosed(page);
    expect(await app.api.ok('GET', `/webhooks/${id}`)).toMatchObject({
      description: 'CRM',
      events: ['funds.low'],
    });
  } finally {
    first.stop();
    second.stop();
  }
});
