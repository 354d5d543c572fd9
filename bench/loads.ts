import { randomUUID } from 'node:crypto';
import type { Load } from './measure';
import type { Stage } from './stage';

export const pick = <T>(items: T[]) => items[Math.floor(Math.random() * items.length)]!;

function eventsBody(campaigns: string[], size: number, more = () => '') {
  const time = new Date().toISOString();
  const event = () =>
    `{"id":"${randomUUID()}","campaign_id":"${pick(campaigns)}","kind":"impression","occurred_at":"${time}"${more()}}`;
  return `{"events":[${Array.from({ length: size }, event).join(',')}]}`;
}

export function batches(campaigns: string[]): Load {
  return {
    path: '/events',
    connections: 8,
    size: 1_000,
    body: () => eventsBody(campaigns, 1_000),
    expected: '"recorded"',
  };
}

/** Each campaign advertises ten items of its own. */
export function batchesWithItems(campaigns: string[]): Load {
  const item = () => `,"item":"sku-${Math.floor(Math.random() * 10)}","placement":"search"`;
  return { ...batches(campaigns), body: () => eventsBody(campaigns, 1_000, item) };
}

export function singles(campaigns: string[]): Load {
  return {
    path: '/events',
    connections: 64,
    size: 1,
    body: () => eventsBody(campaigns, 1),
    expected: '"recorded"',
  };
}

export function nothing(campaigns: string[]): Load {
  return { ...singles(campaigns), path: '/nothing', expected: '{}' };
}

/** Sends 100,000 events once, and gives the load that sends them again and again. */
export async function duplicates(stage: Stage, campaigns: string[]): Promise<Load> {
  const bodies = Array.from({ length: 100 }, () => eventsBody(campaigns, 1_000));
  for (const body of bodies) await stage.admin.ok('POST', '/events', body);
  let next = 0;
  return {
    ...batches(campaigns),
    body: () => bodies[next++ % bodies.length]!,
    expected: '"duplicate"',
  };
}
