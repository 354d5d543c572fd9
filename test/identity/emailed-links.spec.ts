import { request } from 'node:http';
import { once } from 'node:events';
import { createLogger } from '@adtill/platform';
import { collect } from '@test/activity';
import { Browser, invite, join, PASSWORD, tokenOf } from '@test/cookie-client';
import { linkIn, PUBLIC_URL, queueEmails, useMailingApp } from '@test/email';
import { refusal } from '@test/smtp';
import { whileHolding } from '@test/waiting';

const serverLog: string[] = [];
const logger = createLogger('info', { write: (line) => void serverLog.push(line) });
const { app, clock, mail, send } = useMailingApp({ logger });

const MINUTE_MS = 60_000;
const NEW_PASSWORD = { password: 'another long phrase' };
const stranger = () => new Browser(app.url);
const forgot = (email: unknown, headers = {}) =>
  stranger().post('/welcome/forgot-password', { email }, headers);
const logOf = async (userId: string) =>
  (await app.api.ok('GET', `/emails?about_id=${userId}`)).data;

describe('an invitation', () => {
  it('is emailed, and it or the admin’s link works once', async () => {
    const [byMail, byHand] = [await invite(app.api), await invite(app.api)];
    await send();
    const [mailed] = mail.smtp.to(byMail.email);
    expect(mailed.subject).toBe('You are invited to Adtill at ads.media.example');
    expect(mailed.text).toContain('The link works once, until 17 December 2026 at 12:00 UTC.');

    const statuses = [];
    const unused = linkIn(mail.smtp.to(byHand.email)[0]);
    for (const url of [linkIn(mailed), linkIn(mailed), byMail.link.url, byHand.link.url, unused])
      statuses.push((await stranger().redeem(url)).status);
    expect(statuses).toEqual([200, 404, 404, 200, 404]);
  });

  it('is not sent to a user who has joined or been removed meanwhile', async () => {
    const [joined, removed] = [await join(app.api), await invite(app.api)];
    await app.api.ok('DELETE', `/users/${removed.id}`);
    await send();
    for (const { id, email } of [joined, removed]) {
      expect(mail.smtp.to(email)).toEqual([]);
      expect(await logOf(id)).toMatchObject([{ status: 'cancelled' }]);
    }
  });

  it('can be sent again to a corrected address, and the wrong address’s link is void', async () => {
    const { id, email } = await invite(app.api);
    await send();
    await app.api.ok('PATCH', `/users/${id}`, { email: 'right@shop.test' });
    await app.api.ok('POST', `/emails/${(await logOf(id))[0].id}/resend`);
    await send();
    expect((await stranger().redeem(linkIn(mail.smtp.to(email)[0]))).status).toBe(404);
    expect((await stranger().redeem(linkIn(mail.smtp.to('right@shop.test')[0]))).status).toBe(200);
  });
});

describe('a forgotten password', () => {
  it('ends neither the password nor a session until its link is used', async () => {
    const { email, browser } = await join(app.api);
    await forgot(` ${email.toUpperCase()} `);
    await send();
    expect((await browser.get('/me')).status).toBe(200);
    expect((await stranger().signIn(email)).status).toBe(200);

    const link = linkIn(mail.smtp.to(email)[0]);
    expect((await stranger().redeem(link, NEW_PASSWORD)).status).toBe(200);
    expect((await browser.get('/me')).status).toBe(401);
    expect((await stranger().signIn(email, PASSWORD)).status).toBe(401);
    expect((await stranger().signIn(email, NEW_PASSWORD.password)).status).toBe(200);
    expect((await stranger().redeem(link)).status).toBe(404);
  });

  it('answers alike for anybody, without looking at the users', async () => {
    const [active, invited, removed] = [
      await join(app.api),
      await invite(app.api),
      await join(app.api),
    ];
    await app.api.ok('DELETE', `/users/${removed.id}`);
    await send();
    const before = mail.smtp.received.length;

    const addresses = [
      active.email,
      active.email,
      invited.email,
      removed.email,
      'nobody@shop.test',
    ];
    const lock = 'LOCK identity.users, identity.password_attempts, identity.links, identity.outbox';
    const answers = await whileHolding(app.pool, lock, () =>
      Promise.all(addresses.map((email) => forgot(email))),
    );
    expect(answers.map(({ status }) => status)).toEqual(addresses.map(() => 204));
    await send();
    expect(mail.smtp.received.slice(before)).toMatchObject([{ recipients: [active.email] }]);
    expect(await app.sql('SELECT * FROM identity.reset_requests')).toEqual([]);
  });

  it('sends one in five minutes and five in a day, and leaves the user a link that works', async () => {
    const { email } = await join(app.api);
    const countAfter = async (minutes: number) => {
      clock.advance(minutes * MINUTE_MS);
      expect((await forgot(email)).status).toBe(204);
      await send();
      return mail.smtp.to(email).length;
    };
    const counts = [];
    for (const minutes of [0, 1, 1, 1, 1, 1, 5, 5, 5, 5, 600, 814])
      counts.push(await countAfter(minutes));
    expect(counts).toEqual([1, 1, 1, 1, 1, 2, 3, 4, 5, 5, 5, 5]);
    const token = tokenOf(linkIn(mail.smtp.to(email)[4]));
    expect((await stranger().post('/welcome/inspect', { token })).status).toBe(200);
    expect(await countAfter(5)).toBe(6);
  });

  it('is dropped if it has waited for over an hour', async () => {
    const { id, email } = await join(app.api);
    await forgot(email);
    await queueEmails(app);
    clock.advance(61 * MINUTE_MS);
    await send();
    expect(mail.smtp.to(email)).toEqual([]);
    expect((await logOf(id))[1]).toMatchObject({ kind: 'password_reset', status: 'cancelled' });
  });

  it('takes its link from the settings, whatever host the request names', async () => {
    const { email } = await join(app.api);
    const host = 'other.example';
    const headers = { host, 'x-forwarded-host': host, 'content-type': 'application/json' };
    const asking = request(`${app.url}/api/v1/welcome/forgot-password`, {
      method: 'POST',
      headers,
    });
    const [response] = await once(asking.end(JSON.stringify({ email })), 'response');
    expect(response.resume().statusCode).toBe(204);
    await send();
    const [mailed] = mail.smtp.to(email);
    expect(linkIn(mailed).split('#')[0]).toBe(`${PUBLIC_URL}/welcome`);
    expect(mailed.raw).not.toContain(host);
  });

  it('refuses what is no address, and another site’s page', async () => {
    for (const email of ['', 'ada', 'a@b.test,c@d.test', 7, null])
      expect((await forgot(email)).status).toBe(400);
    expect((await forgot('ada@shop.test', { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  });
});

it('keeps tokens out of every table and log, even if the mail server quotes them', async () => {
  const tokens: string[] = [];
  mail.smtp.onMail = (mailed) => {
    if (tokens.push(tokenOf(linkIn(mailed))) <= 2) throw refusal(451, `Suspect ${linkIn(mailed)}`);
  };
  const [invited, active] = [await invite(app.api), await join(app.api)];
  await forgot(active.email);
  await send();
  clock.advance(MINUTE_MS);
  await send();
  await stranger().redeem(linkIn(mail.smtp.to(invited.email)[0]));
  await collect(app);
  expect(tokens).toHaveLength(4);
  expect((await logOf(invited.id))[0].attempts[0].error).toBe('The mail server answered 451');

  const tables = await app.sql(`
    SELECT query_to_xml(format('TABLE %I.%I', schemaname, tablename), false, false, '')
    FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`);
  const everything = JSON.stringify([tables, serverLog]);
  expect(everything).toContain(active.email);
  expect(everything).toContain('forgot-password');
  expect(tokens.filter((token) => everything.includes(token))).toEqual([]);
});
