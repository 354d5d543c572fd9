import type { Marker } from './card-processor';

export interface EventsReading {
  readonly at: Date;
  /** Another key may be of another account or mode, and then saw none of this one's events. */
  readonly isWithPresentKey: boolean;
}

/** What the installation keeps about its use of Stripe. */
export abstract class InstallationStore {
  /** This instance's address, as in its marker. */
  abstract readonly site: string;
  abstract marker(): Promise<Marker>;
  /** The last reading of Stripe's list of events. Null until cards are first on. */
  abstract lastReading(): Promise<EventsReading | null>;
  abstract noteReading(instant: Date): Promise<void>;
}
