import type { Floor, FloorKey } from '../../domain/floor';

export abstract class FloorStore {
  abstract put(floor: Floor): Promise<void>;
  /** Says whether there was such a floor. */
  abstract remove(key: FloorKey): Promise<boolean>;
  abstract find(key: FloorKey): Promise<Floor | null>;
  /** Those of one currency, or all for null. */
  abstract list(currency: string | null): Promise<Floor[]>;
}
