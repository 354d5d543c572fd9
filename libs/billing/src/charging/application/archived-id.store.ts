import type { Id } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';

export interface EventKey {
  readonly advertiserId: Id;
  readonly id: string;
}

/** Remembers which ids archived events had, so that each still counts once. */
export abstract class ArchivedIdStore {
  /** Those of the keys that are archived. */
  abstract findAll(keys: readonly EventKey[]): Promise<EventKey[]>;
  /** Keeps other runs from archiving this advertiser until the transaction ends. Stops no charge. */
  abstract lock(advertiserId: Id): Promise<void>;
  /** Under that lock. The ids must be new to the store. */
  abstract add(advertiserId: Id, eventIds: readonly string[]): Promise<void>;
  /** Call it after each transaction that added ids. */
  abstract freeSpace(): Promise<void>;

  /**
   * Those of the ids that are archived. Without the account's lock, look for stored events first
   * and read the account after that, or an event that is archived in between is found nowhere.
   */
  async find(account: Account, eventIds: readonly string[]): Promise<string[]> {
    if (account.state.archivedThrough === null) return [];
    const found = await this.findAll(eventIds.map((id) => ({ advertiserId: account.id, id })));
    return found.map(({ id }) => id);
  }
}
