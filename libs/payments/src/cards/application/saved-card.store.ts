import type { Id } from '@adtill/kernel';
import type { Mode, SavedCard } from '../domain/card';

export abstract class SavedCardStore {
  /** Every change to an advertiser's card or automatic top-up first takes this lock. */
  abstract lock(advertiserId: Id): Promise<void>;
  /** A card of the other mode cannot be charged, and so is left out. Null finds either. */
  abstract find(advertiserId: Id, mode: Mode | null): Promise<SavedCard | null>;
  abstract put(card: SavedCard): Promise<void>;
  abstract remove(advertiserId: Id): Promise<SavedCard | null>;
}
