import { useApp } from '@test/app';
import { Browser, invite, join } from '@test/cookie-client';
import { PATIENT, untilBlocked } from '@test/hang-up';
import { until, whileHolding } from '@test/waiting';

const app = useApp({ database: PATIENT });

it('tells a sign-in that finds the queue full what it is waiting for', async () => {
  const { email } = await join(app.api);
  const { answer, invitations } = await whileHolding(
    app.pool,
    'LOCK identity.users IN EXCLUSIVE MODE',
    async () => {
      let isFull = false;
      const invitations = Array.from({ length: 202 }, () =>
        invite(app.api).catch(() => (isFull = true)),
      );
      await untilBlocked(app.pool, 1);
      await until(() => isFull);
      return { answer: await new Browser(app.url).signIn(email), invitations };
    },
  );
  await Promise.all(invitations);
  expect(answer.body).toMatchObject({
    status: 503,
    code: 'busy',
    detail: 'Too many sign-ins and changes to users are waiting; try again shortly',
  });
  expect((await new Browser(app.url).signIn(email)).status).toBeLessThan(300);
});
