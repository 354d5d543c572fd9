import type { Suspension } from '../domain/suspension';

export interface SuspensionColumns {
  suspension_reason: string | null;
  suspended_at: Date | null;
}

export const SUSPENSION_COLUMNS = {
  suspension_reason: { type: 'text', nullable: true },
  suspended_at: { type: 'timestamptz', nullable: true },
} as const;

export function toSuspensionColumns(suspension: Suspension | null): SuspensionColumns {
  return { suspension_reason: suspension?.reason ?? null, suspended_at: suspension?.since ?? null };
}

export function toSuspension({
  suspension_reason: reason,
  suspended_at: since,
}: SuspensionColumns): Suspension | null {
  return reason && since ? { reason, since } : null;
}
