import type { Question } from '../exchange';

export const AS_VISITOR = { as: 'visitor' };
export const TYPO = { reason: 'Typo' };

export function api(method: string, path: string, body?: unknown, more = {}): Question {
  return { method, path: `/api/v1${path}`, as: 'admin', body, ...more };
}

export const get = (path: string, as = 'admin') => api('GET', path, undefined, { as });
export const getAll = (...paths: string[]) => paths.map((path) => get(path));
export const inBothFormats = (path: string) => [get(path), get(`${path}&format=csv`)];

export function visit(link: string): Question {
  return { method: 'GET', path: link.replace(/^https:\/\/[^/]+/, ''), as: 'visitor' };
}

export const pathOf = (advertiser: { id: string }) => `/advertisers/${advertiser.id}`;

export const event = (id: string, campaign: { id: string }, kind: string, more = {}) => ({
  id,
  campaign_id: campaign.id,
  kind,
  ...more,
});

export const file = (...lines: string[]) => `${lines.join('\n')}\n`;
