import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Item, ItemChange, ItemKey } from '../domain/item';

export interface ItemFilter {
  /** Part of the name or of the id, in any letter case. */
  readonly search: string | null;
  readonly item: string | null;
  readonly active: boolean | null;
}

export abstract class ItemStore {
  abstract findAll(keys: readonly ItemKey[]): Promise<Item[]>;
  abstract save(changes: readonly ItemChange[]): Promise<void>;
  abstract list(
    advertiserId: Id,
    filter: ItemFilter,
    page: PageRequest<string>,
  ): Promise<Page<Item>>;
  abstract listImageOrigins(limit: number): Promise<string[]>;
}
