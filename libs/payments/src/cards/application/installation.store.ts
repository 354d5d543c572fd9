import type { Marker } from './card-processor';

/** What the installation keeps about its use of Stripe. */
export abstract class InstallationStore {
  abstract marker(): Promise<Marker>;
  /** Every event up to this moment has been read. Null until cards are first on. */
  abstract eventsReadAt(): Promise<Date | null>;
  abstract setEventsReadAt(instant: Date): Promise<void>;
}
