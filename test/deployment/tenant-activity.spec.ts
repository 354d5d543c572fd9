import { startReceiver, wholeTrail } from '@test/activity';
import { startTenants, type TenantHost } from '@test/tenants';
import { until } from '@test/waiting';
import { Webhook } from 'standardwebhooks';

let host: TenantHost;
beforeAll(async () => {
  host = await startTenants(['acme', 'globex'], { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
});
afterAll(() => host.stop());

it('gives each tenant its own trail, webhooks and queue of deliveries', async () => {
  const sides = await Promise.all(
    host.tenants.map(async (tenant) => {
      const receiver = await startReceiver();
      const subscription = { url: receiver.url, events: ['payment.received'] };
      const hook = await tenant.api.ok('POST', '/webhooks', subscription);
      return { ...tenant, receiver, hook, id: (await tenant.api.createAdvertiser()).id };
    }),
  );
  await Promise.all(
    sides.flatMap(({ api, id }) => Array.from({ length: 5 }, () => api.pay(id, '1'))),
  );
  await until(() => sides.every(({ receiver }) => receiver.received.length >= 5));
  // The trail is filled apart from the webhooks.
  for (const { api, id } of sides)
    await until(async () => (await wholeTrail(api, `advertiser_id=${id}`)).length >= 6);

  for (const [index, { name, api, receiver, hook, id }] of sides.entries()) {
    const other = sides[1 - index];
    receiver.stop();
    expect(
      receiver.received.map(({ body, headers }) => new Webhook(hook.secret).verify(body, headers)),
    ).toMatchObject(Array(5).fill({ data: { advertiser_id: id } }));
    const trail = JSON.stringify(await api.ok('GET', '/activity?limit=200'));
    expect(trail).toContain(id);
    expect(trail).not.toContain(other.id);
    expect((await api.get(`/webhooks/${other.hook.id}`)).status).toBe(404);
    expect(await host.sql(`SELECT DISTINCT webhook_id FROM ${name}_activity.deliveries`)).toEqual([
      { webhook_id: hook.id },
    ]);
  }
});
