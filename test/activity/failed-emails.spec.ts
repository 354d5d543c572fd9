import { useMailingApp } from '@test/email';

const { app, clock, open, send } = useMailingApp();

it('counts and lists the emails that failed, for 30 days', async () => {
  const failed = async () => (await app.api.ok('GET', '/emails/attention')).failed;
  await (await open()).bill();
  const nameless = await open({ account: { billing_email: null } });
  for (let count = 0; count < 4; count++) await nameless.bill();
  await send();
  expect(await failed()).toEqual({ count: 4, data: await nameless.log('order=desc&limit=3') });
  clock.advance(30 * 86_400_000);
  expect(await failed()).toEqual({ count: 0, data: [] });

  await nameless.bill();
  await send();
  const { count, data } = await failed();
  expect([count, await nameless.log('status=failed&recent=true')]).toEqual([1, data]);
  expect(await nameless.log('status=failed')).toHaveLength(5);
});
