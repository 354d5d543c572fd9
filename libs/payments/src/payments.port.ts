import type { Difference } from '@adtill/kernel';

/** No context calls it, so an installation may leave payments out. */
export abstract class PaymentsPort {
  /** Compares the money that payments has seen with what billing has booked. */
  abstract verify(): Promise<Difference[]>;
}
