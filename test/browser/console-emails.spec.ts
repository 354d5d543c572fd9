import { useApp } from '@test/app';
import {
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  fill,
  follow,
  MARKUP,
  press,
  pressInDialog,
  setPassword,
  signIn,
  useConsole,
  welcomePath,
} from '@test/console';
import { Browser, join } from '@test/cookie-client';
import { linkIn, useMailingApp } from '@test/email';
import { refusal } from '@test/smtp';

jest.setTimeout(240_000);

describe('with email on', () => {
  const { app, mail, open, send } = useMailingApp({}, { ADTILL_PUBLIC_URL: 'http://ads.test' });
  const web = useConsole(app);

  it('a user who forgot the password gets a link, and chooses a new one', async () => {
    const { email } = await join(app.api);
    const page = await web.open('/');
    await follow(page, 'Forgot your password?');
    await page.getByRole('heading', { name: 'Forgot your password?' }).waitFor();
    await fill(page, { Email: 'ada' });
    await press(page, 'Send link');
    await expectErrorBeside(page, 'Email', /one email address/);
    await expectAccessible(page);
    await fill(page, { Email: email });
    await press(page, 'Send link');
    await expectShown(page, 'Check your email');

    await send();
    await page.goto(welcomePath(linkIn(mail.smtp.to(email)[0])));
    await expectShown(page, 'Choose a new password');
    await setPassword(page, 'a brand new password');

    const again = await web.open('/');
    await signIn(again, email, 'a brand new password');
    await again.getByRole('heading', { name: 'Overview' }).waitFor();
  });

  it('finance sees what failed, and sends it again', async () => {
    const nameless = await open({ name: MARKUP, account: { billing_email: null } });
    const refused = await open();
    const [invoice] = [await nameless.bill(), await refused.bill()];
    mail.smtp.onRecipient = () => Promise.reject(refusal(550, MARKUP));
    await send();
    mail.smtp.onRecipient = () => undefined;

    const page = await web.openAs('/', { role: 'finance' });
    await follow(page, 'See all: 2 emails failed in the last 30 days');
    const row = page.getByRole('row', { name: `Invoice ${invoice.number}` });
    await row.getByText('The advertiser has no billing email').waitFor();
    await row.getByRole('link', { name: MARKUP }).waitFor();
    await expectShown(page, `The mail server answered 550 ${MARKUP}`);
    await expectAccessible(page);

    await nameless.change({ billing_email: nameless.address });
    await row.getByRole('button', { name: 'Send again' }).click();
    await row.waitFor({ state: 'detached' });
    await press(page, 'Send all failed again');
    await pressInDialog(page, 'Send again');
    await expectShown(page, 'One email queued');
    await send();
    expect([nameless.inbox().length, refused.inbox().length]).toEqual([1, 1]);

    await page.goto(`/invoices/${invoice.id}`);
    await press(page, `Invoice ${invoice.number}`);
    const tries = page.getByRole('dialog').getByRole('row');
    await tries.getByText('no billing email').waitFor();
    await tries.getByText(nameless.address).waitFor();
    await expectAccessible(page);
  });

  it('an admin sets the reminder days, and is told that an invitation is emailed', async () => {
    const page = await web.openAs('/settings');
    for (const [typed, reason] of [
      ['3, soon', /Write whole numbers/],
      ['0', /from 1 to 365/],
    ] as const) {
      await fill(page, { 'Reminder days': typed });
      await press(page, 'Save seller');
      await expectErrorBeside(page, 'Reminder days', reason);
    }
    await fill(page, { 'Reminder days': '14 3,' });
    await press(page, 'Save seller');
    await expectShown(page, 'Seller saved');
    expect((await app.api.ok('GET', '/seller')).reminder_days).toEqual([3, 14]);

    await page.goto('/settings/users');
    await press(page, 'Invite user');
    await fill(page, { Name: 'Bo', Email: 'bo@shop.test' });
    await page.getByRole('radio', { name: 'All advertisers' }).check();
    await press(page, 'Create invitation');
    await expectShown(page, 'The invitation is on its way');
    await send();
    expect(mail.smtp.to('bo@shop.test')).toHaveLength(1);

    await pressInDialog(page, 'Done');
    await dialogClosed(page);
    await press(page, 'Invite user');
    await fill(page, { Name: 'Cy', Email: 'cy@shop.test' });
    await page.getByRole('radio', { name: 'All advertisers' }).check();
    await web.loseNextAnswer(page, '**/api/v1/users');
    await press(page, 'Create invitation');
    await expectShown(page, 'may or may not have gone through');
    await send();
    await press(page, 'Create invitation');
    await expectShown(page, 'saved at your earlier try. It goes to cy@shop.test by email');
    await send();
    const [email, ...others] = mail.smtp.to('cy@shop.test');
    expect(others).toEqual([]);
    expect((await new Browser(app.url).redeem(linkIn(email))).status).toBe(200);
  });
});

describe('with email off', () => {
  const web = useConsole(useApp());

  it('promises no email', async () => {
    await expectShown(await web.open('/forgot-password'), 'Email is not set up here');
    const page = await web.openAs('/settings/emails');
    await expectShown(page, 'Email is off');
    await expectAccessible(page);
  });
});
