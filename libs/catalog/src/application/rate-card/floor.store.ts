import type { Floor, FloorKey } from '../../domain/floor';

export abstract class FloorStore {
  abstract put(floor: Floor): Promise<void>;
  abstract remove(key: FloorKey): Promise<void>;
  /** Makes other changes to the rate card wait, even if there is no such floor yet. */
  abstract lock(key: FloorKey): Promise<Floor | null>;
  abstract find(key: FloorKey): Promise<Floor | null>;
  /** Those of one currency, or all for null. */
  abstract list(currency: string | null): Promise<Floor[]>;
}
