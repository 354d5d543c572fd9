import type { FailedSignIns } from '../../domain/failed-sign-ins';

/** Counts failed sign-ins until they are reported. */
export abstract class FailedSignInStore {
  /** A subject's first failure is due at once. */
  abstract add(subject: string, now: Date): Promise<void>;
  /** Gives the counts that are due, and starts each again from zero, due at `nextAt`. */
  abstract takeDue(now: Date, nextAt: Date): Promise<FailedSignIns[]>;
}
