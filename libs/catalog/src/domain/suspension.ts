import { InvalidError, parseField, parseText } from '@adtill/kernel';
import type { Revisable } from './revisable';

/** The operator's stop, which the advertiser can read but not lift. */
export interface Suspension {
  readonly reason: string;
  readonly since: Date;
}

export interface Suspendable {
  readonly suspension: Suspension | null;
}

/** A null reason lifts the suspension, and a new one keeps its start. A repeat makes no new version. */
export function withSuspension<T extends Suspendable & Revisable<object>>(
  present: T,
  given: string | null,
  now: Date,
): T {
  const reason = given === null ? null : parseField('reason', given, parseReason);
  if (reason === reasonOf(present)) return present;
  const suspension = reason === null ? null : { reason, since: present.suspension?.since ?? now };
  return { ...present, suspension, version: present.version + 1, updatedAt: now };
}

export function reasonOf({ suspension }: Suspendable): string | null {
  return suspension?.reason ?? null;
}

function parseReason(value: string): string {
  const reason = parseText(value, 500).trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(reason))
    throw new InvalidError('must not be empty');
  return reason;
}
