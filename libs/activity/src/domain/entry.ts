import type { OutboxEntry, Role } from '@adtill/kernel';

export const SOURCES = ['identity', 'catalog', 'billing', 'activity'] as const;
export type Source = (typeof SOURCES)[number];

/** One line of the audit trail. */
export interface Entry extends OutboxEntry {
  readonly source: Source;
}

export function subjectTypeOf({ action }: Pick<Entry, 'action'>): string {
  return action.slice(0, action.indexOf('.'));
}

/** Users, keys and webhooks are for admins, in the trail as anywhere else. */
export function sourcesOpenTo(role: Role): readonly Source[] {
  return role === 'admin' ? SOURCES : ['catalog', 'billing'];
}
