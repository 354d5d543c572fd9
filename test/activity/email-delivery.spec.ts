import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import { invite } from '@test/cookie-client';
import { queueEmails, sendEmails, startInstance, useMailingApp } from '@test/email';
import { refusal, startSmtp } from '@test/smtp';
import { until } from '@test/waiting';
import { MAX_TRIES } from '../../libs/activity/src/domain/email';

const { app, clock, mail, open, send } = useMailingApp();

const MINUTE_MS = 60_000;
const refuse = (code: number, text: string) => () => Promise.reject(refusal(code, text));

/** An advertiser with one receipt to be sent. */
async function payer(fields = {}) {
  const shop = await open(fields);
  await app.api.pay(shop.id, '1');
  return { ...shop, email: async () => (await shop.log())[0] };
}

/** Starts another instance with other settings, has it do its work, and stops it. */
async function runWith(settings: object, work: (other: any) => Promise<unknown> = sendEmails) {
  const other = await startInstance({ ...app.env, ...settings }, { clock });
  await work(other).finally(() => other.nest.close());
}

describe('refusals', () => {
  it('tries again after a temporary one, with the same Message-ID, and not before its time', async () => {
    const ids: unknown[] = [];
    mail.smtp.onMail = ({ messageId }) => ids.push(messageId) === 1 && refuse(451, 'Greylisted')();
    const shop = await payer();
    await send();
    await send();
    const waiting = await shop.email();
    expect(waiting).toMatchObject({
      status: 'pending',
      detail: 'The mail server answered 451 Greylisted',
      next_attempt_at: new Date(clock.now().getTime() + 30_000).toISOString(),
    });

    clock.set(waiting.next_attempt_at);
    await send();
    expect(ids).toEqual(Array(2).fill(`<${waiting.id}.0@media.example>`));
    expect(await shop.email()).toMatchObject({
      status: 'sent',
      detail: null,
      attempts: [{ error: waiting.detail }, { error: null }],
    });
  });

  it.each([
    ['onRecipient', 550, 'failed'],
    ['onMail', 552, 'failed'],
    ['onRecipient', 452, 'pending'],
    ['onRecipient', 530, 'pending'],
    ['onSender', 553, 'pending'],
  ] as const)('%s with %i leaves it %s', async (step, code, status) => {
    mail.smtp[step] = refuse(code, 'No');
    const shop = await payer();
    await send();
    expect(await shop.email()).toMatchObject({
      status,
      detail: `The mail server answered ${code} No`,
    });

    mail.smtp[step] = () => undefined;
    clock.advance(MINUTE_MS);
    await send();
    expect(shop.inbox()).toHaveLength(status === 'failed' ? 0 : 1);
  });

  it('gives up after about two days', async () => {
    mail.smtp.onRecipient = refuse(450, 'Busy');
    const shop = await payer();
    const start = clock.now().getTime();
    await queueEmails(app);
    for (let next; (next = (await shop.email()).next_attempt_at); await send()) clock.set(next);
    const { status, attempts } = await shop.email();
    expect([status, attempts.length]).toEqual(['failed', MAX_TRIES]);
    expect(Math.round((clock.now().getTime() - start) / (24 * 60 * MINUTE_MS))).toBe(2);
  });

  it('outlasts a server that is away and a wrong password, and never shows the password', async () => {
    const guarded = await startSmtp({
      authOptional: false,
      disabledCommands: [],
      logger: false,
      onAuth: ({ username, password }, { secure }, done) =>
        secure && username === 'me@media.example' && password === 'p@ss/1'
          ? done(null, { user: username })
          : done(refusal(535, 'Wrong password')),
    });
    const urlWith = (password: string) => ({
      SMTP_URL: `smtp://me%40media.example:${password}@127.0.0.1:${guarded.port}`,
    });
    const shop = await payer();
    await runWith(urlWith('hunter2'));
    clock.advance(MINUTE_MS);
    await runWith(urlWith('p%40ss%2F1'));
    expect(guarded.to(shop.address)).toHaveLength(1);

    await guarded.stop();
    await app.api.ok('POST', `/emails/${(await shop.email()).id}/resend`);
    await runWith(urlWith('hunter2'));
    const email = await shop.email();
    expect(email).toMatchObject({
      status: 'pending',
      attempts: [
        { error: 'The mail server answered 535 Wrong password' },
        { error: null },
        { error: expect.stringMatching(/^The mail server could not be used: .*ECONNREFUSED/) },
      ],
    });
    expect(JSON.stringify(email)).not.toContain('hunter2');
    clock.advance(MINUTE_MS);
    await send();
  });

  it('waits while billing is away', async () => {
    const shop = await payer();
    const away = new UnavailableError('service_unavailable', 'The billing service does not answer');
    jest.spyOn(app.nest.get(BillingPort), 'getAddressees').mockRejectedValueOnce(away);
    await expect(send()).rejects.toBe(away);
    expect(await shop.email()).toMatchObject({ status: 'pending', detail: away.message });
    clock.advance(MINUTE_MS);
    await send();
    expect(shop.inbox()).toHaveLength(1);
  });
});

describe('several instances', () => {
  it('send each email once', async () => {
    const shop = await open();
    for (let amount = 1; amount <= 20; amount++) await app.api.pay(shop.id, amount);
    await runWith({}, (other) => Promise.all([app, other, app, other].map(sendEmails)));
    const subjects = shop.inbox().map(({ subject }) => subject);
    expect([subjects.length, new Set(subjects).size]).toEqual([20, 20]);
  });

  it('repeat one that was sent but not noted, with its Message-ID, once its claim has ended', async () => {
    const ids: unknown[] = [];
    let answer = () => {};
    const stalled = new Promise<void>((resolve) => (answer = resolve));
    mail.smtp.onMail = ({ messageId }) =>
      ids.push(messageId) === 1 && stalled.then(refuse(451, 'Too late'));
    const shop = await payer();
    const first = send();
    await until(() => ids.length === 1);

    await app.api.ok('POST', `/emails/${(await shop.email()).id}/resend`);
    clock.advance(4 * MINUTE_MS);
    await send();
    expect(ids).toHaveLength(1);
    clock.advance(MINUTE_MS);
    await send();
    expect(ids).toEqual([ids[0], ids[0]]);

    answer();
    await first;
    expect(await shop.email()).toMatchObject({ status: 'sent', attempts: [{ error: null }] });
  });
});

describe('the log', () => {
  it('shows an advertiser with no billing email, whose invoice finance can send once it has one', async () => {
    const shop = await open({ account: { billing_email: null } });
    const { id, number } = await shop.bill();
    await send();
    const finance = await app.api.as('finance');
    const [failed] = (await finance.ok('GET', `/emails?status=failed&about_id=${id}`)).data;
    expect(failed).toMatchObject({
      about_name: number,
      to: null,
      detail: 'The advertiser has no billing email',
    });

    await shop.change({ billing_email: shop.address });
    for (let click = 0; click < 2; click++) await finance.ok('POST', `/emails/${failed.id}/resend`);
    await send();
    expect(shop.inbox()).toMatchObject([{ attachments: { length: 2 } }]);
    expect(await shop.log('status=failed')).toEqual([]);

    await finance.ok('POST', `/emails/${failed.id}/resend`);
    await send();
    expect(new Set(shop.inbox().map(({ messageId }) => messageId)).size).toBe(2);
  });

  it('sends all that failed again, and nothing else', async () => {
    const served = await payer();
    await send();
    mail.smtp.onRecipient = refuse(554, 'Relay denied');
    const shops = [await payer(), await payer()];
    const user = await invite(app.api);
    await send();

    mail.smtp.onRecipient = () => undefined;
    const { data } = await app.api.ok('GET', '/emails?status=failed&kind=receipt');
    expect(await app.api.ok('POST', '/emails/resend-failed')).toEqual({ queued: data.length });
    await send();
    expect([served, ...shops].map(({ inbox }) => inbox().length)).toEqual([1, 1, 1]);
    expect(mail.smtp.to(user.email)).toEqual([]);
  });

  it('keeps emails to users for admins', async () => {
    const user = await invite(app.api);
    await send();
    const path = `/emails?about_id=${user.id}`;
    const [{ id }] = (await app.api.ok('GET', path)).data;
    const finance = await app.api.as('finance');
    for (const query of ['', '&kind=invitation'])
      expect((await finance.ok('GET', path + query)).data).toEqual([]);
    expect((await finance.post(`/emails/${id}/resend`)).status).toBe(404);
  });
});

describe('turning email off and on', () => {
  const OFF = { SMTP_URL: '', ADTILL_MAIL_FROM: '' };

  it('a restart loses nothing that happened meanwhile', async () => {
    const shop = await payer();
    clock.advance(MINUTE_MS);
    await runWith({});
    expect(shop.inbox()).toHaveLength(1);
  });

  it('sends nothing about the past, and leaves what was waiting in the log', async () => {
    const waiting = await payer();
    await queueEmails(app);
    await runWith(OFF);
    const whileOff = await payer();
    await runWith(OFF);
    const whileStopped = await payer();
    clock.advance(MINUTE_MS);
    await runWith({});

    const afterwards = await payer();
    await send();
    const shops = [waiting, whileOff, whileStopped, afterwards];
    expect(shops.map(({ inbox }) => inbox().length)).toEqual([0, 0, 0, 1]);
    expect(await waiting.email()).toMatchObject({
      status: 'failed',
      detail: 'Email was turned off before this was sent',
    });
    expect([await whileOff.log(), await whileStopped.log()]).toEqual([[], []]);
  });

  it('while off, says so and sends nothing again', async () => {
    const [{ id }] = (await app.api.ok('GET', '/emails')).data;
    await runWith(OFF, async ({ nest }) => {
      const headers = { authorization: `Bearer ${app.env.ADTILL_ADMIN_KEY}` };
      const ask = async (method: string, path: string) =>
        (await nest.inject({ method, url: `/api/v1/emails/${path}`, headers })).json();
      expect(await ask('GET', 'settings')).toEqual({ enabled: false });
      for (const path of [`${id}/resend`, 'resend-failed'])
        expect(await ask('POST', path)).toMatchObject({ status: 409, code: 'email_off' });
    });
  });
});
