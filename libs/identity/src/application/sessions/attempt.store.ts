export interface Attempts {
  readonly count: number;
  readonly resetsAt: Date;
}

/** Counts password attempts, for all instances together. */
export abstract class AttemptStore {
  /** Counts one more. If no count is running, starts one that lasts until `resetsAt`. */
  abstract count(subject: string, now: Date, resetsAt: Date): Promise<Attempts>;
  abstract clear(subject: string): Promise<void>;
  abstract forgetExpired(now: Date): Promise<void>;
}
