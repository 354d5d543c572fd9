import type { PortShape } from '../peers';

/** The time of a service, for others to follow. */
export abstract class TimeSource {
  /** In milliseconds since 1970. */
  abstract readTime(): Promise<number>;
}

export function timeSourceShape(context: string): PortShape<TimeSource> {
  return { context, token: TimeSource, methods: { readTime: 'read' } };
}

export class ClockSettings {
  constructor(
    /** If false, the machine's time is used as it is. */
    readonly follows: boolean,
    /** A service to follow instead of the database, from its first answer on. */
    readonly leader: TimeSource | null,
  ) {}
}
