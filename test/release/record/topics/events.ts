import { api, event, getAll, inBothFormats, pathOf } from '../requests';
import { PERIOD } from '../times';
import type { Topic } from '../topic';

/** Events that are billed, absorbed, late and rejected. */
export const events: Topic = {
  january(site) {
    const { made } = site;
    return site.call('POST', '/events', {
      events: [
        event('view-2', made.views, 'impression', { quantity: 40_001, placement: 'search' }),
        event('sale-1', made.sales, 'conversion', { quantity: 3, value: '12800' }),
        event('over-budget', made.spent, 'click', { quantity: 4 }),
        event('above-rate', made.clicks, 'click', { price: '0.90' }),
        event('while-paused', made.paused, 'click'),
      ],
    });
  },

  february(site) {
    const { made } = site;
    return site.call('POST', '/events', {
      events: [
        event('click-4', made.clicks, 'click', { quantity: 7, item: 'kettle' }),
        event('view-3', made.views, 'impression', { quantity: 12_345 }),
      ],
    });
  },

  /** January is closed by now. */
  march: (site) =>
    site.call('POST', '/events', {
      events: [event('late', site.made.clicks, 'click', { occurred_at: '2026-01-31T12:00:00Z' })],
    }),

  reads: ({ made }) => [
    ...getAll(
      ...['click-1', 'over-budget', 'late'].map((id) => `${pathOf(made.prepaid)}/events/${id}`),
      `/campaigns/${made.views.id}/events`,
    ),
    ...inBothFormats(`/campaigns/${made.clicks.id}/events?${PERIOD}`),
  ],

  writes({ made }) {
    const sent = [
      event('click-1', made.clicks, 'impression'),
      event('at-old-rate', made.clicks, 'click', {
        served_at: '2026-02-03T09:00:00Z',
        occurred_at: '2026-02-03T11:00:00Z',
      }),
      event('still-over-budget', made.spent, 'click'),
      event('view-4', made.views, 'impression', { quantity: 777 }),
      event('sale-2', made.sales, 'conversion', { value: '5400' }),
      event('unknown', made.deleted, 'click'),
    ];
    return [api('POST', '/events', { events: sent }, { as: 'adServer' })];
  },
};
