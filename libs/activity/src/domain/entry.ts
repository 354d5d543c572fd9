import type { IntegrationEvent, Role } from '@adtill/kernel';

/** One line of the audit trail. */
export type Entry = IntegrationEvent;

export function subjectTypeOf({ action }: Pick<Entry, 'action'>): string {
  return action.slice(0, action.indexOf('.'));
}

/** Users, keys and webhooks are for admins, in the trail as anywhere else. Null means all. */
export function sourcesOpenTo(role: Role): readonly string[] | null {
  return role === 'admin' ? null : ['catalog', 'billing', 'serving', 'payments'];
}
