import { collectFailures, trailOf } from '@test/activity';
import { FakeClock, useApp } from '@test/app';
import { Browser, join } from '@test/cookie-client';

const clock = new FakeClock('2026-11-03T09:00:00Z');
const app = useApp({ clock });
const stranger = () => new Browser(app.url);
const reportOf = (work: () => unknown) =>
  trailOf(app, async () => {
    await work();
    await collectFailures(app);
  });

it('records the first failure at once, and sums the rest of a flood, locked tries too', async () => {
  const { id, email } = await join(app.api);
  const failure = { action: 'user.sign_in_failed', actor: 'system', subject_id: id };
  expect(await reportOf(() => stranger().signIn(email, 'wrong'))).toMatchObject([
    { ...failure, subject_name: email, after: { count: 1 } },
  ]);
  clock.advance(60_000);
  const flood = () =>
    Promise.all(Array.from({ length: 15 }, () => stranger().signIn(email, 'wrong')));
  expect(await reportOf(flood)).toEqual([]);
  expect(await reportOf(() => clock.advance(14 * 60_000))).toMatchObject([
    { ...failure, after: { count: 15, last_at: '2026-11-03T09:01:00.000Z' } },
  ]);
  expect(await reportOf(() => clock.advance(3_600_000))).toEqual([]);
});

it('counts unknown emails as one and keeps none, as they may be passwords', async () => {
  const typed = ['my-secret@horse.battery', 'other-secret@shop.test', 'secret without an at'];
  const tries = () => Promise.all(typed.map((email) => stranger().signIn(email, 'secret too')));
  expect(await reportOf(tries)).toMatchObject([{ subject_name: null, after: { count: 2 } }]);
  for (const table of [
    'activity.entries',
    'identity.failed_sign_ins',
    'identity.password_attempts',
  ])
    expect(JSON.stringify(await app.sql(`SELECT * FROM ${table}`))).not.toContain('secret');
  const finance = await app.api.as('finance');
  expect((await finance.ok('GET', '/activity?action=user.sign_in_failed')).data).toEqual([]);
});

it('lifts the lock with a password reset', async () => {
  const { id, email } = await join(app.api);
  for (let n = 0; n < 10; n++) await stranger().signIn(email, 'wrong');
  expect((await stranger().signIn(email)).status).toBe(429);
  await stranger().redeem((await app.api.ok('POST', `/users/${id}/password-link`)).url);
  expect((await stranger().signIn(email)).status).toBe(200);
});
