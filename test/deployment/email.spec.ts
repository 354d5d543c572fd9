import { Browser, invite } from '@test/cookie-client';
import type { ApiClient } from '@test/api-client';
import { linkIn } from '@test/email';
import { openBooks, SELLER } from '@test/finance';
import { startServices } from '@test/services';
import { startSmtp } from '@test/smtp';
import { hostOf, startTenants } from '@test/tenants';
import { until } from '@test/waiting';

jest.setTimeout(180_000);

const stops: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

function stopLater<Running extends { stop: () => Promise<unknown> }>(running: Running) {
  stops.push(running.stop);
  return running;
}

async function issueInvoice(api: ApiClient, billing_email: string) {
  await api.ok('PUT', '/seller', SELLER);
  const books = await openBooks(api, { account: { credit_limit: '500', billing_email } });
  await books.post('fees', { amount: '10', description: 'Newsletter', invoice_now: true });
}

it('each tenant sends through its own server, as its own sender, with links to its own host', async () => {
  const servers = { acme: stopLater(await startSmtp()), globex: stopLater(await startSmtp()) };
  const settings = Object.entries(servers).flatMap(([name, { settings }]) => [
    [`SMTP_URL_${name.toUpperCase()}`, settings.SMTP_URL],
    [`ADTILL_MAIL_FROM_${name.toUpperCase()}`, `billing@${name}.test`],
  ]);
  const host = stopLater(
    await startTenants(['acme', 'globex', 'initech'], Object.fromEntries(settings)),
  );
  for (const { name, api } of host.tenants) {
    await until(async () => (await host.sql(`TABLE ${name}_identity.subscriptions`)).length > 1);
    await issueInvoice(api, `buyer@${name}.test`);
    await invite(api, { email: `user@${name}.test` });
  }

  for (const [name, smtp] of Object.entries(servers)) {
    await until(() => smtp.received.length === 2);
    expect(smtp.received.map(({ from }) => from!.text)).toEqual(
      Array(2).fill(`billing@${name}.test`),
    );
    expect(smtp.to(`buyer@${name}.test`)[0].text).toContain(`https://${hostOf(name)}/invoices/`);
    expect(linkIn(smtp.to(`user@${name}.test`)[0])).toContain(`https://${hostOf(name)}/welcome#`);
  }
  const logs = await Promise.all(host.tenants.map(({ api }) => api.ok('GET', '/emails')));
  expect(logs.map(({ data }) => data.length)).toEqual([2, 2, 0]);
});

it('as a separate service, gets documents and links from the others, and survives being killed', async () => {
  const smtp = stopLater(await startSmtp());
  const services = stopLater(await startServices('identity,catalog,billing', 'activity'));
  const [main, activity] = [services.of('billing'), services.of('activity')];
  await activity.kill();
  await activity.start(smtp.settings);
  for (const context of ['identity', 'billing'])
    await until(async () =>
      (await main.sql(`TABLE ${context}.subscriptions`)).some((row) => row.subscriber === 'email'),
    );

  const { email } = await invite(services.api);
  await until(() => smtp.to(email).length === 1);
  const browser = new Browser(services.api.url);
  expect((await browser.redeem(linkIn(smtp.to(email)[0]))).status).toBe(200);
  await browser.ok('POST', '/welcome/forgot-password', { email });
  await until(() => smtp.to(email).length === 2);

  // The mail server has the invoice, and activity dies before it hears so.
  smtp.onMail = activity.kill;
  await issueInvoice(services.api, 'buyer@shop.test');
  await until(() => smtp.to('buyer@shop.test').length === 1);
  smtp.onMail = () => undefined;
  await activity.sql(`UPDATE activity.emails SET claimed_until = now() WHERE kind = 'invoice'`);
  await activity.start(smtp.settings);
  const log = async () => (await services.api.ok('GET', '/emails?kind=invoice')).data;
  await until(async () => (await log())[0].status === 'sent');

  const [first, second] = smtp.to('buyer@shop.test');
  expect(second.messageId).toBe(first.messageId);
  expect(second.attachments.map(({ content }) => String(content.subarray(0, 5)))).toEqual([
    '%PDF-',
    '<?xml',
  ]);
});
