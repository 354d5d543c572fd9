import { skipWaits } from '@test/activity';
import type { Business } from '../business';
import { api, getAll } from '../requests';
import type { Stage, Topic } from '../topic';

/** A disabled webhook, with a failed delivery and a pending one. */
export const webhooks: Topic = {
  async march(site, stage) {
    const { url } = stage.receiver;
    const webhook = await site.call('POST', '/webhooks', { url, description: 'Old' });
    await refusedOnce(site, webhook, stage);
    while ((await latest(site, webhook)).status === 'pending') {
      await skipWaits(stage, site.schemaOf('activity'));
      await refuse(stage);
    }
    await refusedOnce(site, webhook, stage);
    await site.call('PATCH', `/webhooks/${webhook.id}`, { enabled: false });
    site.made.disabledWebhook = webhook;
  },

  reads: ({ made }) =>
    getAll(`/webhooks/${made.webhook.id}`, `/webhooks/${made.disabledWebhook.id}/deliveries`),

  writes({ made }) {
    const webhook = `/webhooks/${made.webhook.id}`;
    return [
      api('POST', `${webhook}/test`),
      api('POST', `${webhook}/deliveries/${made.pendingDelivery.id}/replay`),
      api('PATCH', webhook, { enabled: false }),
      api('POST', '/webhooks', { url: made.webhook.url, enabled: false }),
      api('DELETE', `/webhooks/${made.disabledWebhook.id}`),
    ];
  },
};

/** Every site's own webhook gets a delivery that waits for a retry. */
export const waitingDelivery: Topic = {
  async march(site, stage) {
    site.made.pendingDelivery = await refusedOnce(site, site.made.webhook, stage);
  },
};

const latest = async (site: Business, { id }: { id: string }) =>
  (await site.list(`/webhooks/${id}/deliveries?order=desc&limit=1`))[0];

async function refusedOnce(site: Business, webhook: { id: string }, stage: Stage) {
  await stage.settle();
  await site.call('POST', `/webhooks/${webhook.id}/test`);
  await refuse(stage);
  return latest(site, webhook);
}

async function refuse({ receiver, runJobs }: Stage) {
  const { answer } = receiver;
  receiver.answer = (response) => response.writeHead(500).end();
  await runJobs('DeliverWebhooksJob');
  receiver.answer = answer;
}
