import { getAll, inBothFormats, pathOf } from '../requests';
import { MARCH, PERIOD, UPGRADE } from '../times';
import type { Topic } from '../topic';

const REPORTS = ['receivables', 'trial-balance', 'journal', 'sales', 'tax', 'reconciliation'];

/** What reads across the other topics. */
export const reports: Topic = {
  reads: ({ made }) => [
    ...['/livez', '/healthz', '/readyz'].map((path) => ({ method: 'GET', path, as: 'visitor' })),
    ...getAll(
      ...['item', 'placement', 'day'].map((by) => `/reports/spend?${PERIOD}&group_by=${by}`),
      ...['müller', made.invoice.number, 'click-1'].map(
        (q) => `/search?q=${encodeURIComponent(q)}`,
      ),
      '/activity/actors',
      // Up to the upgrade, after which jobs add to it in no fixed order.
      `/activity?limit=200&before=${MARCH}`,
      `/activity?limit=200&since=${MARCH}&before=${UPGRADE}`,
    ),
    ...[
      `${pathOf(made.prepaid)}/statement?${PERIOD}`,
      `/reports/spend?${PERIOD}&group_by=campaign`,
      ...REPORTS.map((name) => `/reports/${name}?${PERIOD}`),
    ].flatMap(inBothFormats),
  ],

  writes: ({ made }) =>
    getAll(
      ...[made.prepaid, made.onCredit].map((advertiser) => `${pathOf(advertiser)}/account`),
      `/reports/trial-balance?${PERIOD}`,
    ),
};
