import { join } from 'node:path';
import { api, event, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

const NOVEMBER = { occurred_at: '2025-11-20T09:00:00Z' };

/** The events of one month go to files, a reversed one among them. */
export const archive: Topic = {
  async january(site) {
    const terms = { credit_limit: '500', tax_rate: '19' };
    const veteran = await site.addAdvertiser('veteran', { name: 'Alt & Bewährt' }, terms);
    const autumn = await site.addCampaign('autumn', veteran, { starts_on: '2025-11-01' });
    await site.call('POST', '/events', {
      events: [
        event('old-1', autumn, 'click', { ...NOVEMBER, quantity: 20, item: 'rake' }),
        event('old-2', autumn, 'click', NOVEMBER),
        event('kept', autumn, 'click'),
      ],
    });
    await site.call('POST', `${pathOf(veteran)}/reversals`, {
      reference: 'old-bots',
      reason: 'Bots',
      event_ids: ['old-2'],
    });
    await site.call('POST', '/invoice-runs', { month: '2025-11', advertiser_id: veteran.id });
  },

  february(site, { command, settings }) {
    site.made.archive = join(settings.ADTILL_DATA_DIR, `archive-${site.name}`);
    return command(site, 'archive', '--through', '2025-11', '--to', site.made.archive);
  },

  reads: ({ made }) =>
    getAll(
      `${pathOf(made.veteran)}/events/old-1`,
      `/campaigns/${made.autumn.id}/events`,
      `/campaigns/${made.autumn.id}/events?from=2025-11-01&to=2025-11-30`,
      `/reports/spend?from=2025-11-01&to=2026-01-31&group_by=item&campaign_id=${made.autumn.id}`,
    ),

  /** Without its old time, only the hash of its id keeps it from being billed again. */
  writes: ({ made }) => [
    api('POST', '/events', { events: [event('old-1', made.autumn, 'click')] }),
  ],
};
