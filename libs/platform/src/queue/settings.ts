export interface QueueNames {
  readonly stream: string;
  readonly subject: string;
  readonly consumer: string;
  readonly deadStream: string;
  readonly deadSubject: string;
}

export function queueNames(tenant: string | null = null): QueueNames {
  const subjects = tenant === null ? 'adtill' : `adtill.${tenant}`;
  const suffix = tenant === null ? '' : `_${tenant}`;
  return {
    stream: `ADTILL_EVENTS${suffix}`,
    subject: `${subjects}.events`,
    consumer: 'adtill',
    deadStream: `ADTILL_DEAD_EVENTS${suffix}`,
    deadSubject: `${subjects}.dead-events`,
  };
}

export class QueueSettings {
  /** The servers of one cluster. Without any, the queue is off. */
  readonly urls: readonly string[] = [];
  readonly tenant: string | null = null;

  constructor(overrides: Partial<QueueSettings> = {}) {
    Object.assign(this, overrides);
  }
}
